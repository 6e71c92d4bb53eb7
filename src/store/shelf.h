/* The data for each campaign and set of mods, loaded when it is first wanted. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "store/data.h"

/* Set the request, and zero the rest. */
typedef struct shelf {
    data_request
        request; /* its campaign is not used; whatever it points to must outlive the shelf */
    LIST(game_data *) loaded;
} shelf;

/* `campaign` is as in a request. `mods` is NULL for the request's own. Otherwise it is those that a
 * save or a recording names, and their faults are forgiven; the request may stand in for one that
 * is missing with another of the same file name. The result lasts as long as the shelf. NULL after
 * a failure. */
const game_data *shelf_get(shelf *shelf, const char *campaign, const text_list *mods,
                           problem *problem);

/* The same from the data directory that a save or a recording names, unless that is NULL. If it is
 * missing, one that the request has chosen stands in for it. */
const game_data *shelf_get_from(shelf *shelf, const char *directory, const char *campaign,
                                const text_list *mods, problem *problem);

/* The faults and warnings of all that has been loaded, each once, on standard error. */
void shelf_print_remarks(const shelf *shelf);

/* The data that holds this content, or NULL. The shelf may be NULL. */
const game_data *shelf_find(const shelf *shelf, const content *content);

void shelf_free(shelf *shelf);

#endif
