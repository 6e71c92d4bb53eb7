/* The shipped content and rules, for the suites above the core. */
#ifndef SUPPORT_SHIPPED_H
#define SUPPORT_SHIPPED_H

#include "store/shelf.h"

const game_data *shipped_data(void);

shelf *shipped_shelf(void);

const game_data *shipped_campaign(const char *id);

#endif
