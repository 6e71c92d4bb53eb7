/* Helping one's own side. */
#ifndef AI_AID_H
#define AI_AID_H

#include "ai/turn.h"

bool aid_rescue(turn *turn); /* goes to someone who is down, and revives them */
bool aid_tend(turn *turn);   /* a healer goes to whichever of the squad is worst off */

#endif
