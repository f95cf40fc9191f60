## The guide's detailed pages, and the links between them.

page-guide-rules-title = The rules of checkers in full · Naname
page-guide-rules-description = Every rule of English checkers on a board you can play: steps, compulsory and multiple jumps, kings, wins and draws.
page-guide-course-title = A beginner’s course in checkers · Naname
page-guide-course-description = Learn checkers by doing: ten small tasks, from your first step to your first trap.
page-guide-strategy-title = Checkers strategy: opening, middle game and ending · Naname
page-guide-strategy-description = How to win at checkers: the centre, the back row, exchanges, shots, and two kings against one.
page-guide-mistakes-title = Six common mistakes about the rules of checkers · Naname
page-guide-mistakes-description = Optional captures, huffing, flying kings and stalemate: six wrong beliefs, each settled on a board.
page-guide-variants-title = Russian, International and Brazilian draughts · Naname
page-guide-variants-description = Backward captures, flying kings, the majority rule and draws: how the four games differ.
page-guide-notation-title = Checkers notation and openings · Naname
page-guide-notation-description = The names of the squares with a quiz, how to read a game record, and the named openings.

guide-read-on = Where to go next
guide-next-page = Next: { $title }
guide-link-guide = The ten-minute guide
guide-link-guide-rules = The rules in full
guide-link-guide-course = The beginner’s course
guide-link-guide-strategy = Strategy
guide-link-guide-mistakes = Six common mistakes
guide-link-guide-variants = Three other games
guide-link-guide-notation = Notation and openings
guide-link-lessons = Strategy lessons
