### What the window says of the screen, the sound, pads and the clipboard.

## A device that has failed. A $cause is in the system's own words.

no-gamepads = Playing without gamepads: { $cause }
no-sound-device = there is no sound device
no-sound = Playing without sound: { $cause }
log-gpu-passed-over = Drawing without the GPU: { $cause }
picture-lost = The picture was lost, and is being reopened: { $cause }

## The desktop's clipboard

not-copied = Nothing was copied: { $cause }
not-pasted = Nothing was pasted: { $cause }

## Files dropped on the window, and screenshots

no-screenshot-folder = There is no folder for screenshots.
screenshot = Screenshot: { $file }

## At the start

no-home-folder = Nothing will be saved: there is no home folder. Name a folder with --data-dir.
