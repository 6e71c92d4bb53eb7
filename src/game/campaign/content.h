/* The campaign's share of the content: set pieces, districts, difficulties and the run's plan. */
#ifndef GAME_CAMPAIGN_CONTENT_H
#define GAME_CAMPAIGN_CONTENT_H

#include "base/schema.h"
#include "game/tables.h"

/* A creature's part in the campaign. */
typedef struct part {
    int32_t experience;
} part;

typedef struct piece {
    char id[ID_SIZE];
} piece;

typedef struct district {
    char id[ID_SIZE];
    char name[ID_SIZE];
} district;

typedef struct difficulty {
    char id[ID_SIZE];
    char name[ID_SIZE];
    char *about;
} difficulty;

typedef struct campaign_plan {
    int32_t difficulty; /* the default */
} campaign_plan;

extern const schema part_schema, piece_schema, district_schema, difficulty_schema;
extern const schema campaign_plan_schema;

#endif
