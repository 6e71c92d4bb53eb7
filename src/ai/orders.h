/* The squad's answer to the player's orders. */
#ifndef AI_ORDERS_H
#define AI_ORDERS_H

#include "ai/turn.h"

bool orders_obey(turn *turn);

#endif
