## Why the engine is not answering

engine-obstacle-downloading = The computer is still downloading its data for these rules…
engine-obstacle-weights = The computer’s data for these rules could not be downloaded. Naname will keep trying.
engine-obstacle-damaged = The computer’s data for these rules arrived damaged. Naname will download it again.
engine-obstacle-loading = The computer could not be loaded. Naname will keep trying.
engine-obstacle-tables = The endgame tables could not be loaded. Naname will keep trying.
engine-obstacle-book = The opening book could not be downloaded. Naname will keep trying.
engine-obstacle-damaged-book = The opening book arrived damaged. Naname will download it again.
engine-obstacle-crashed = The computer stopped unexpectedly. The device may be short of memory.
engine-obstacle-simd = The computer needs WebAssembly SIMD, which this browser lacks. Update the browser; on an iPhone, to iOS 16.4 or later. Games between people work without it.

## What waits for it

engine-no-move = The computer cannot move now.
engine-no-hint = A hint cannot be given now.
engine-no-check = This move cannot be checked now.
engine-no-draw-answer = The computer cannot answer your offer now.
engine-lower-level = Play on against { opponent-title }
engine-two-players = Play a friend on this device
