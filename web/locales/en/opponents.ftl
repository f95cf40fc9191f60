## The character of each level. A line must be true of its play: see docs/engine.md.

opponent-name = { $level ->
    [1] Piyo
    [2] Mochi
    [3] Kero
    [4] Tama
    [5] Poko
    [6] Kappa
    [7] Kon
    [8] Oni
    [9] Tengu
   *[10] Ryu
}
opponent-title = { opponent-name }, level { $level }
opponent-line = { $level ->
    [1] A chick who watches the piece it moves, and forgets all the others.
    [2] A rabbit who spots most threats, but looks only one move ahead.
    [3] A frog who sees every direct threat, but hops into traps.
    [4] A cat who looks a little further, and pounces on simple shots.
    [5] A tanuki who never misses a win in two, and hunts down a lone king.
    [6] A river imp who hardly looks ahead, but has a feel for position.
    [7] A fox who knows a good position, and checks it a few moves ahead.
    [8] An ogre who sees combinations coming, and punishes small slips.
    [9] A mountain spirit who weighs thousands of positions for each move.
   *[10] A dragon who holds nothing back, and knows small endings by heart.
}
ladder-beaten = beaten
ladder-next = Next
ladder-suggested = suggested next
ladder-score = { $won }–{ $lost }
quick-replies = Quick replies from the computer

## The clock and the thinking time

clock-minutes = Minutes each
clock-seconds = Seconds added per move
clock-limits = Up to { $minutes } minutes (0.5 is 30 seconds), plus 0 to { $increment } whole seconds.
bad-clock = The clock “{ $value }” cannot be used. Write minutes + seconds a move, such as 5+3 or 0.5+0: from one second to { $minutes } minutes, plus 0 to { $increment } whole seconds.
think = { opponent-name }’s time per move
think-seconds = { $seconds } s
think-by-clock = By the clock
bad-think = The thinking time “{ $value }” cannot be used. Write a number of seconds from { $min } to { $max }.
