/* The tables that describe what is stored, and how. */
#ifndef DC_STORED_H
#define DC_STORED_H

#include "codec.h"
#include "world.h"

extern const field dci_stored_world[];
extern const field dci_stored_rules[]; /* of a world: its settings, mode and definitions */
extern const field dci_stored_mode[], dci_stored_status[], dci_stored_label[];

/* What opens one actor's bytes. */
typedef struct actor_header {
    int32_t detail;
    uint32_t names; /* a hash of the writer's names */
    dc_time now;
    dc_actor handle;
    bool gone;
} actor_header;

extern const field dci_stored_actor_header[];
extern const field dci_stored_actor[]; /* of an actor_record, whole */

/* What a client sees of an actor_record. It is followed by the list of its statuses. */
extern const field dci_stored_seen[], dci_stored_seen_statuses[], dci_stored_seen_status[];

#endif
