/* A command's outlook, and the question whether to give it. */
#ifndef UI_PLAY_PROMPT_H
#define UI_PLAY_PROMPT_H

#include "ui/state/ui_state.h"

/* With `over_aim`, going ahead also closes the aiming screen under it. */
void prompt_open(ui *ui, command command, bool over_aim);

#endif
