/* The shipped content and rules, for the suites above the core. */
#ifndef SUPPORT_SHIPPED_H
#define SUPPORT_SHIPPED_H

#include "store/data.h"

const game_data *shipped_data(void);

#endif
