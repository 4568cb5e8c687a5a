# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_pentacade_global_optspecs
    string join \n seed= data-dir= player= bot= fullscreen kiosk exit-to-launcher keys= rotate= presenter= language= mute h/help V/version
end

function __fish_pentacade_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_pentacade_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_pentacade_using_subcommand
    set -l cmd (__fish_pentacade_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c pentacade -n "__fish_pentacade_needs_command" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_needs_command" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_needs_command" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_needs_command" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_needs_command" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_needs_command" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_needs_command" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_needs_command" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_needs_command" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_needs_command" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_needs_command" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_needs_command" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_needs_command" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_needs_command" -s V -l version -d 'Print version'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "script" -d 'Run the console with no window, as fast as it can go'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "replay" -d 'Watch a replay, verify it, or make a GIF of it'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "scores" -d 'Print the top tens as JSON lines; with --player, only that player\'s scores'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "doctor" -d 'Check the display, the presenter, audio, pads and the data folder'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "reset-settings" -d 'Put the settings back to their defaults, and keep the old file; with --player, only that player\'s'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "manual"
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "monkey"
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "soak"
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "credit-lengths"
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "bench" -d 'Time the drawing and the ticks of the busiest scenes'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "blocks" -d 'Count Blocks placements, or run its bot'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "words" -d 'Mark, list and solve words'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "sudoku" -d 'Solve, grade and generate Sudoku puzzles'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "moon" -d 'Score Half Moon positions, or let its players duel'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "shades" -d 'Print Odd Shade\'s stages'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "play" -d 'Go straight into a game, or its save if there is one'
complete -c pentacade -n "__fish_pentacade_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l wav -d 'Also write the sound to a WAV file' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l gif -d 'Also film it, for the manual' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand script" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l gif -d 'Write it as an animated GIF' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l verify -d 'Deal and play it again, and print the result; exit 1 if it is not as recorded'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand replay" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand scores" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand doctor" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand reset-settings" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand manual" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l ticks -r
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand monkey" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l minutes -d 'Simulated minutes' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand soak" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l credits -d 'Credits for each game and kind of player' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l difficulty -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l game -d 'Only this game' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand credit-lengths" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l only -d 'Run only the scenes whose names contain this' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l json -d 'Print one JSON object instead of a table'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l check -d 'Exit 1 if a scene draws in over 8 frame copies at p99, or has a tick of over 4 ms'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand bench" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "perft" -d 'Count the ways to place a queue of pieces on an empty field'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "clear" -d 'Find a perfect clear within four rows, and print it as a fumen with a page for each piece'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "bot" -d 'Run the bot, speaking the Tetris Bot Protocol on standard input and output'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "review" -d 'Judge each piece of a replay, and print a JSON line for it'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "plant" -d 'Measure the review, on games of the bot\'s with blunders planted in them'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "solo" -d 'Measure the bot\'s attack and speed, playing alone'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "ladder" -d 'Play each strength of the bot against the one below'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "spar" -d 'Measure an opponent\'s attack and pace, in rounds against the strength below'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "tune" -d 'Improve the bot\'s weights by self-play, and print them'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and not __fish_seen_subcommand_from perft clear bot review plant solo ladder spar tune help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from perft" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from clear" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from bot" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l seat -d 'Which side of a match to review' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from review" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l games -d 'The games for each goal, with blunders and again without' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l strength -d 'The strength of the bot that plays them' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from plant" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l seeds -d 'Play one game for each seed from 1 to this' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l pieces -d 'The length of each game' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l width -d 'The boards kept after each piece of the search' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from solo" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l rounds -d 'The rounds that each pair plays' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from ladder" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l strength -d 'The strength to measure' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l rounds -d 'Play one round for each seed from 1 to this' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from spar" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l generations -d 'How many times the weights are moved' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l pairs -d 'The pairs of opposite trials in a generation' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l pieces -d 'The length of each game' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l width -d 'The boards kept after each piece of the search' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from tune" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "perft" -d 'Count the ways to place a queue of pieces on an empty field'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "clear" -d 'Find a perfect clear within four rows, and print it as a fumen with a page for each piece'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "bot" -d 'Run the bot, speaking the Tetris Bot Protocol on standard input and output'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "review" -d 'Judge each piece of a replay, and print a JSON line for it'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "plant" -d 'Measure the review, on games of the bot\'s with blunders planted in them'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "solo" -d 'Measure the bot\'s attack and speed, playing alone'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "ladder" -d 'Play each strength of the bot against the one below'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "spar" -d 'Measure an opponent\'s attack and pace, in rounds against the strength below'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "tune" -d 'Improve the bot\'s weights by self-play, and print them'
complete -c pentacade -n "__fish_pentacade_using_subcommand blocks; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -f -a "mark" -d 'Mark a guess: G for an exact letter, Y for a present one, - for an absent one'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -f -a "list" -d 'Print the answers of one length, one a line'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -f -a "review" -d 'Print the coach\'s review of a round, as a line of JSON for each guess'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -f -a "solve" -d 'Play the coach\'s solver against every answer, and print each game\'s guesses'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and not __fish_seen_subcommand_from mark list review solve help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from mark" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l length -d 'From 3 to 8 letters' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l edition -d '1 for the first lists, whose answers the daily and seeds under 1000000000 deal' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l guesses -d 'Print every accepted guess instead'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l mode -d 'The rules that it was played by' -r -f -a "classic\t''
hard\t''
quad\t''
evasive\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l first-letter -d 'The first letter was given, as it is in a round of three letters'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from review" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l answers -d 'The answers, one a line, or - for standard input' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l guesses -d 'The words that may be guessed besides the answers, one a line' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l breadth -d 'How many guesses to play out at each turn; fewer is faster' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from help" -f -a "mark" -d 'Mark a guess: G for an exact letter, Y for a present one, - for an absent one'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from help" -f -a "list" -d 'Print the answers of one length, one a line'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from help" -f -a "review" -d 'Print the coach\'s review of a round, as a line of JSON for each guess'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from help" -f -a "solve" -d 'Play the coach\'s solver against every answer, and print each game\'s guesses'
complete -c pentacade -n "__fish_pentacade_using_subcommand words; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "solve" -d 'Print each puzzle\'s solution, or `none`, or `multiple`'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "grade" -d 'Print each puzzle\'s rating, grade and hardest technique'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "explain" -d 'Print each step of each puzzle\'s solution, with its reason, as a JSON line'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "generate" -d 'Print new puzzles, each with one solution'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "time-deals" -d 'Time the dealing of puzzles as the game does it, a little each tick'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and not __fish_seen_subcommand_from solve grade explain generate time-deals help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from grade" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l grade -d 'How hard they are; easy, if nothing else is asked for' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''
extreme\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l count -d 'How many to make' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l technique -d 'Make puzzles that need this. It is their hardest step, unless --grade asks for harder' -r -f -a "last-digit\t''
hidden-single\t''
naked-single\t''
pointing\t''
claiming\t''
naked-pair\t''
naked-triple\t''
naked-quad\t''
hidden-pair\t''
hidden-triple\t''
hidden-quad\t''
x-wing\t''
swordfish\t''
jellyfish\t''
skyscraper\t''
kite\t''
turbot-fish\t''
empty-rectangle\t''
three-strong-links\t''
xy-wing\t''
xyz-wing\t''
wxyz-wing\t''
wide-wing\t''
w-wing\t''
unique-rectangle\t''
unique-loop\t''
bug\t''
x-chain\t''
xy-chain\t''
alternating-chain\t''
finned-x-wing\t''
finned-swordfish\t''
finned-jellyfish\t''
als-xz\t''
als-xy-wing\t''
nishio\t''
cell-forcing-chain\t''
unit-forcing-chain\t''
dynamic-forcing-chain\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l grade -d 'How hard they are; easy, if nothing else is asked for' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''
extreme\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l count -d 'How many to make' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from time-deals" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "solve" -d 'Print each puzzle\'s solution, or `none`, or `multiple`'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "grade" -d 'Print each puzzle\'s rating, grade and hardest technique'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "explain" -d 'Print each step of each puzzle\'s solution, with its reason, as a JSON line'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "generate" -d 'Print new puzzles, each with one solution'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "time-deals" -d 'Time the dealing of puzzles as the game does it, a little each tick'
complete -c pentacade -n "__fish_pentacade_using_subcommand sudoku; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -f -a "score" -d 'Print the points and the claimed nodes of each position'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -f -a "duel" -d 'Let two players meet, and print A\'s wins, losses and ties'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -f -a "ladder" -d 'Play the campaign\'s levels with a stand-in, and print how often it earns each star'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -f -a "worth" -d 'Measure what each wildcard adds to the win rate of one of two equal bots'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and not __fish_seen_subcommand_from score duel ladder worth help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from score" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l board -d 'One of the campaign\'s boards, listed from level 1 to 30' -r -f -a "3x3\t''
ring\t''
tree\t''
twins\t''
wheel\t''
moth\t''
isles\t''
crown\t''
whale\t''
9x3\t''
hare\t''
key\t''
boat\t''
owl\t''
serpent\t''
scales\t''
bee\t''
bell\t''
crab\t''
stag\t''
bridge\t''
hourglass\t''
spider\t''
swan\t''
castle\t''
turtle\t''
lyre\t''
wolf\t''
phoenix\t''
dragon\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l games -d 'How many games to play' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from duel" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l games -d 'How many games to play at each' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from ladder" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l games -d 'How many games to play with each' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from worth" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from help" -f -a "score" -d 'Print the points and the claimed nodes of each position'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from help" -f -a "duel" -d 'Let two players meet, and print A\'s wins, losses and ties'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from help" -f -a "ladder" -d 'Play the campaign\'s levels with a stand-in, and print how often it earns each star'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from help" -f -a "worth" -d 'Measure what each wildcard adds to the win rate of one of two equal bots'
complete -c pentacade -n "__fish_pentacade_using_subcommand moon; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -f -a "deal" -d 'Print the 60 stages that a seed plays'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -f -a "bench" -d 'Time the dealing of a stage, for each kind of colour vision'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and not __fish_seen_subcommand_from deal bench help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l vision -d 'The colour vision to deal for' -r -f -a "typical\t''
protan\t''
deutan\t''
tritan\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from deal" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l games -d 'How many games to deal for each' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from help" -f -a "deal" -d 'Print the 60 stages that a seed plays'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from help" -f -a "bench" -d 'Time the dealing of a stage, for each kind of colour vision'
complete -c pentacade -n "__fish_pentacade_using_subcommand shades; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l seats -d 'Who plays a new match: person, rookie, casual, skilled, expert or master for each seat, with +1 to +3 for a handicap' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l puzzle -d 'A Sudoku puzzle of your own, or - for standard input' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l fumen -d 'A fumen, or a link to one, to open in Blocks\' practice room' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l mode -d 'One of the game\'s modes [default: that of its latest save, or its first]' -r -f -a "campaign\t''
classic\t''
cpu\t''
custom\t''
daily\t''
daily-expert\t''
daily-hard\t''
dig\t''
dig-10\t''
dig-100\t''
drills\t''
duel\t''
easy\t''
endless\t''
evasive\t''
expert\t''
extreme\t''
eye\t''
hard\t''
marathon\t''
master\t''
medium\t''
party\t''
practice\t''
quad\t''
quick\t''
race\t''
school\t''
solo\t''
sparring\t''
sprint\t''
sprint-100\t''
sprint-20\t''
tutorial\t''
ultra\t''
versus\t''
voyage\t''
zen\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l seed -d 'Deal from this seed, as shown on a result, for practice' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l data-dir -d 'Keep settings, saves, scores and replays in this folder' -r -F
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l player -d 'Play as this player, who is made if there is none of that name' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l bot -d 'Play Blocks against this Tetris Bot Protocol program, in place of the game\'s own bot' -r
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l keys -d 'What the keyboard is [default: cabinet with --kiosk, else desktop]' -r -f -a "desktop\t''
cabinet\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l rotate -d 'Turn the picture clockwise' -r -f -a "0\t''
90\t''
180\t''
270\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l presenter -d 'How frames reach the screen; auto takes pixels on a real GPU' -r -f -a "auto\t''
pixels\t''
software\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l language -d 'Speak this language [default: each player\'s setting, or else the system\'s in a window]' -r -f -a "en\t''
ko\t''"
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l fullscreen -d 'Start fullscreen'
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l kiosk -d 'Run as an unattended cabinet'
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l exit-to-launcher -d 'For front ends: leaving the game that `play` opened exits, as does holding Select and Start'
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -l mute -d 'Play no sound'
complete -c pentacade -n "__fish_pentacade_using_subcommand play" -s h -l help -d 'Print help'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "script" -d 'Run the console with no window, as fast as it can go'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "replay" -d 'Watch a replay, verify it, or make a GIF of it'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "scores" -d 'Print the top tens as JSON lines; with --player, only that player\'s scores'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "doctor" -d 'Check the display, the presenter, audio, pads and the data folder'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "reset-settings" -d 'Put the settings back to their defaults, and keep the old file; with --player, only that player\'s'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "manual"
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "monkey"
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "soak"
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "credit-lengths"
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "bench" -d 'Time the drawing and the ticks of the busiest scenes'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "blocks" -d 'Count Blocks placements, or run its bot'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "words" -d 'Mark, list and solve words'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "sudoku" -d 'Solve, grade and generate Sudoku puzzles'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "moon" -d 'Score Half Moon positions, or let its players duel'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "shades" -d 'Print Odd Shade\'s stages'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "play" -d 'Go straight into a game, or its save if there is one'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and not __fish_seen_subcommand_from script replay scores doctor reset-settings manual monkey soak credit-lengths bench blocks words sudoku moon shades play help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "perft" -d 'Count the ways to place a queue of pieces on an empty field'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "clear" -d 'Find a perfect clear within four rows, and print it as a fumen with a page for each piece'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "bot" -d 'Run the bot, speaking the Tetris Bot Protocol on standard input and output'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "review" -d 'Judge each piece of a replay, and print a JSON line for it'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "plant" -d 'Measure the review, on games of the bot\'s with blunders planted in them'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "solo" -d 'Measure the bot\'s attack and speed, playing alone'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "ladder" -d 'Play each strength of the bot against the one below'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "spar" -d 'Measure an opponent\'s attack and pace, in rounds against the strength below'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from blocks" -f -a "tune" -d 'Improve the bot\'s weights by self-play, and print them'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from words" -f -a "mark" -d 'Mark a guess: G for an exact letter, Y for a present one, - for an absent one'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from words" -f -a "list" -d 'Print the answers of one length, one a line'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from words" -f -a "review" -d 'Print the coach\'s review of a round, as a line of JSON for each guess'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from words" -f -a "solve" -d 'Play the coach\'s solver against every answer, and print each game\'s guesses'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from sudoku" -f -a "solve" -d 'Print each puzzle\'s solution, or `none`, or `multiple`'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from sudoku" -f -a "grade" -d 'Print each puzzle\'s rating, grade and hardest technique'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from sudoku" -f -a "explain" -d 'Print each step of each puzzle\'s solution, with its reason, as a JSON line'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from sudoku" -f -a "generate" -d 'Print new puzzles, each with one solution'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from sudoku" -f -a "time-deals" -d 'Time the dealing of puzzles as the game does it, a little each tick'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from moon" -f -a "score" -d 'Print the points and the claimed nodes of each position'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from moon" -f -a "duel" -d 'Let two players meet, and print A\'s wins, losses and ties'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from moon" -f -a "ladder" -d 'Play the campaign\'s levels with a stand-in, and print how often it earns each star'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from moon" -f -a "worth" -d 'Measure what each wildcard adds to the win rate of one of two equal bots'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from shades" -f -a "deal" -d 'Print the 60 stages that a seed plays'
complete -c pentacade -n "__fish_pentacade_using_subcommand help; and __fish_seen_subcommand_from shades" -f -a "bench" -d 'Time the dealing of a stage, for each kind of colour vision'
