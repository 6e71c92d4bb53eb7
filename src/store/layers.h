/* The layers that go on top of a data directory: a campaign's own, and then the mods. */
#ifndef STORE_LAYERS_H
#define STORE_LAYERS_H

#include "store/content_files.h"

/* As a campaign's id: whichever is marked `main`. */
#define MAIN_CAMPAIGN ""

typedef struct campaign_entry {
    char id[ID_SIZE], name[ID_SIZE];
    char about[256];
    bool is_modded; /* a mod declares it, or adds to it */
} campaign_entry;

struct data_request;

typedef struct layers {
    content_file_list files;        /* of the chosen campaign, in the order in which they apply */
    LIST(campaign_entry) campaigns; /* all that there are */
    bool is_listed;       /* they are known, even if the chosen one's files would not load */
    int32_t chosen, main; /* among those */
    tree_cache trees;     /* what the files point into, unless the request lent a cache */
} layers;

/* Lists the campaigns, and the files of the one that is asked for. Call layers_free() even after a
 * failure. */
bool layers_load(layers *layers, const struct data_request *request, remarks *remarks,
                 problem *problem);
void layers_free(layers *layers);

/* Offers every top-level key that a layer may have. */
void layers_offer_sections(nearest *search);

#endif
