export const HELP = `Usage: hanabi [--explain | --trace] [--change NAME] [FILE ...]
       hanabi --calls [--turn N] [--player PLAYER] [--change NAME] [FILE ...]
       hanabi show FILE [--game N] [--player PLAYER] [--out PAGE.html]
       hanabi run [--calls | --page PAGE.html] FILE
       hanabi play [--partner PLAYER] [--seed N] [--record FILE]
       hanabi simulate [--player PLAYER] [--against PLAYER] [--games N]
                       [--seed N] [--decks FILE] [--record FILE]
       hanabi check [--level 1] [--case NAME] [--games N] [--seed N]
                    [--timeout SECONDS] [--json] [--change NAME] [--] COMMAND [ARG...]
       hanabi kit DIR [--scheme FILE]
       hanabi mark CLASS --out DIR [--update | --replace] [--build COMMAND]
                   [--run COMMAND] [--unconfined] [--scheme FILE] [--seed N]
                   [--timeout SECONDS] [--change NAME]
       hanabi change NAME --out DIR
       hanabi course [--out PAGE.html] [--scheme FILE]
       hanabi design FOLDER [--json] [--page PAGE.html]
       hanabi desk MARKS [--part N/M] [--marker NAME] [--port N]
       hanabi merge MARKS COPY...
       hanabi return MARKS [--worksheet FILE] [--grade-column NAME]

hanabi replays games of two-player Hanabi and prints one result line for each.
With no FILE, or with -, it reads standard input.

  --explain   say why each play was safe or risky, and why each game ended
  --trace     print the state after every command
  --calls     print which methods ran for each move, or for one --turn
  --help      print this text
  --version   print the version

show writes a page that steps through one game and its calls.
run checks the types of any .ts or .js program and runs it, with or without
its calls.
play seats you with a computer partner.
simulate lets two copies of a computer player play, and sums up their scores.

  PLAYER      reckless, cautious, thorough, or your own .ts or .js file;
              for --calls and show, also scripted or narrating
  --against   compare with another player on the same decks
  --games     how many shuffled decks to play (1000)
  --seed      repeats a shuffle (play: a random one; simulate: 1)
  --decks     play the deck of each Start line in a game file instead
  --record    write the games to a file that hanabi can replay

check gives games to a solution on its standard input, and checks its output.
kit writes the folder that students get.
mark scores every submission in a folder or zip. It confines each program; check does not.
change writes a small change of the rules, named like hint-4711, as a task.
course writes the lessons and exercises as one page, which needs only a browser.
design gives evidence on the classes of a TypeScript or JavaScript program.
desk shows each student's source beside the rubric, and saves what you type.
merge adds what other markers have typed in their copies of the marks.
return joins the scores with your marks in design.csv, and writes the letters.

  --level 1   only the games that hold no risky play
  --case      only the case that has this in its name
  --games     how many generated games follow the named cases (2000)
  --seed      changes the generated games (1, or the seed of the folder of marks)
  --timeout   how long one run of a program may take (5)
  --json      print the report for a script
  --change    use the rules with that change; its kinds are hint, move, ending
  --update    mark these submissions, and keep the other students
  --replace   mark these submissions, and take the other students out of the class
  --build, --run   commands for what is not TypeScript, JavaScript or Python
  --scheme    your own rubric and shares, in place of docs/scheme.json
  --part      as in 2/3: offer every third student, from the second
  --marker    the name that is stored with what you type (your login name)
  --unconfined     run such commands with your own rights, and not in bwrap

The lines of a game:

  Start new game with deck R1 G2 B3 W4 Y5 R1 R1 B1 B2 W1 W2 W1
  Play card 0
  Drop card 4
  Tell color Red for cards 0 3
  Tell rank 1 for cards 2 4

Exit status: 0 if all is well; 1 for bad input, a failed check or a submission
that was not marked; 2 if it could not run.`;
