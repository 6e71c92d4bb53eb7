/* The layers that go on top of a data directory: a campaign's own, and then the mods. */
#ifndef STORE_LAYERS_H
#define STORE_LAYERS_H

#include "store/content_files.h"
#include "store/files/file.h"

/* As a campaign's id: whichever is marked `main`. */
#define MAIN_CAMPAIGN ""

typedef struct campaign_entry {
    char id[ID_SIZE], name[ID_SIZE];
    char about[256];
} campaign_entry;

typedef struct layers {
    content_file_list files;        /* in the order in which they apply */
    LIST(campaign_entry) campaigns; /* all that there are */
    int32_t chosen, main;           /* among those */

    /* What the files point into. */
    LIST(tree) trees;
    path_list paths;
} layers;

/* `campaign` may be NULL, for the classic one. Call layers_free() even after a failure. */
bool layers_read(layers *layers, const char *directory, const char *campaign,
                 const char *const *mods, int mod_count, problem *problem);
void layers_free(layers *layers);

/* Offers every top-level key that a layer may have. */
void layers_offer_sections(nearest *search);

#endif
