# A game for one, played in a private chat.

games-which-now = <b>Which game do you mean?</b>
oops-not-for-solo = That is for a game in a group, and you have only a game for one. /solo brings you back to it.
