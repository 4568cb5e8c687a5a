### Playing by touch alone.

touch-to-play = TOUCH TO PLAY

## Steering Blocks, in the bar

drag-to-move = Drag to move
tap-to-turn = Tap to turn
flick-to-drop = Flick down to drop
turn-back = Turn left
