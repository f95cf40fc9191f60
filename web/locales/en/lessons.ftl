page-lessons-title = Checkers strategy: short lessons that you play · Naname
page-lessons-description = Shots, traps, the back row, the centre and the endgame, in lessons of three minutes for checkers and for Russian, Brazilian and International draughts.
lessons-heading = Strategy lessons
