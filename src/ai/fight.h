/* How a creature fights: whom, with what, from where, and when it runs. */
#ifndef AI_FIGHT_H
#define AI_FIGHT_H

#include "ai/turn.h"

/* Settles turn->foe, which starts as the nearest hostile in sight. */
void fight_choose_foe(turn *turn);

/* Uses the best attack or help that it has from where it stands. It needs no foe. */
bool fight_use_ability(turn *turn);

bool fight_flee(turn *turn); /* false unless it is timid or badly hurt */
bool fight_foe(turn *turn);  /* attacks, or else moves to the distance that it likes */

#endif
