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

/* A key under some file's `campaigns`. */
typedef struct declaration {
    const node *key;
    int32_t campaign;
    bool is_shipped;
} declaration;

typedef struct layers {
    content_file_list files;        /* of the chosen campaign, in the order in which they apply */
    LIST(campaign_entry) campaigns; /* all that there are */
    int32_t chosen, main;           /* among those */
    remarks remarks;                /* on the mods, whatever the campaign */

    content_file_list mods;
    LIST(declaration) declarations;
    tree_cache trees; /* what all of these point into */
} layers;

/* Reads the mods and the list of campaigns. Call layers_free() even after a failure. */
bool layers_read(layers *layers, const char *directory, const char *const *mods, int mod_count,
                 problem *problem);

/* Lists the files of a campaign, which may be NULL for the classic one. It may be called again. */
bool layers_choose(layers *layers, const char *campaign, remarks *remarks, problem *problem);
void layers_free(layers *layers);

/* Offers every top-level key that a layer may have. */
void layers_offer_sections(nearest *search);

#endif
