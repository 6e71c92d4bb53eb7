/* The tables that describe what is stored, and how. */
#ifndef DC_STORED_H
#define DC_STORED_H

#include "codec.h"
#include "world.h"

extern const field dci_stored_world[];
extern const field dci_stored_rules[]; /* of a world: its settings, mode and definitions */
extern const field dci_stored_mode[], dci_stored_status[], dci_stored_label[];

/* Fills in what an earlier version of an actor's record lacks: its one reviver's entry. */
void dci_stored_upgrade(const dc_world *world, actor_record *self, int32_t version);

/* What one id in an actor's bytes meant to the world that wrote them. */
typedef struct used_name {
    int32_t set, id;
    char text[DC_NAME_SIZE];
} used_name;

/* What opens one actor's bytes. */
typedef struct actor_header {
    int32_t detail;
    uint32_t names; /* in version 2, a hash of the writer's names; since then 0 */
    dc_time now;
    dc_actor handle;
    bool gone;
    ARRAY(used_name) glossary; /* only when reading: it is written item by item */
} actor_header;

extern const field dci_stored_actor_header[], dci_stored_glossary[], dci_stored_used_name[];
extern const field dci_stored_actor[]; /* of an actor_record, whole */

/* What a client sees of an actor_record. It is followed by the list of its statuses. */
extern const field dci_stored_seen[], dci_stored_seen_statuses[], dci_stored_seen_status[];

#endif
