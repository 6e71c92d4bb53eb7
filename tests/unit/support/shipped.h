/* The shipped content and rules, for the suites above the core. */
#ifndef SUPPORT_SHIPPED_H
#define SUPPORT_SHIPPED_H

#include "store/shelf.h"

const game_data *shipped_data(void);

shelf *shipped_shelf(void);

const game_data *shipped_campaign(const char *id);

/* A directory's content alone, for content_free(); NULL after a failure. `layers` may be NULL. */
content *data_load_content(const char *directory, const content_file_list *layers,
                           const dc_world *rules, problem *problem);

#endif
