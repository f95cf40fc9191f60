offline-ready = Naname is saved on this device, and works offline. Your browser’s menu can add it to the home screen.
offline-pending = Naname is not yet saved on this device for offline use.
offline-unavailable = Naname cannot be saved for offline use at this address or in this browser.
