/* Which parts of the rules an engine must have built to pass a vector. */
#ifndef VECTORS_TOPICS_H
#define VECTORS_TOPICS_H

#include "formats/json.h"

/* In the order of their names in topics.c. */
enum topic {
    TOPIC_POLICY = 1 << 0,
    TOPIC_FALLOFF = 1 << 1,
    TOPIC_KNOCKBACK = 1 << 2,
    TOPIC_MITIGATION = 1 << 3,
    TOPIC_INVULNERABILITY = 1 << 4,
    TOPIC_TOLERANCE = 1 << 5,
    TOPIC_REVIVE = 1 << 6,
    TOPIC_ATTRIBUTION = 1 << 7,
    TOPIC_STATUSES = 1 << 8,
    TOPIC_ATTEMPTS = 1 << 9,
    TOPIC_PETS = 1 << 10,
    TOPIC_LIFECYCLE = 1 << 11,
    TOPIC_SAVING = 1 << 12,
    TOPIC_HOOK = 1 << 13,
    TOPIC_OUTCOMES = 1 << 14,
    TOPIC_DICE = 1 << 15,
    TOPIC_WARNINGS = 1 << 16,
    TOPIC_CAUSES = 1 << 17,
};

/* A zeroed one needs only the basics. */
typedef struct topics {
    unsigned needed;
    unsigned reported; /* by events, which matter only to a check that counts every type */
    bool has_grudge;   /* someone has turned hostile, which matters to whatever comes next */
} topics;

/* A step or an actor, as the vector has it. */
void topics_add_keys(topics *topics, json_t *object);
void topics_add_event(topics *topics, const dc_world *world, const dc_event *event);
void topics_add_outcome(topics *topics, const dc_world *world, const dc_outcome *outcome);

/* A check of events of this type, or with DC_NONE of any. */
void topics_add_event_check(topics *topics, int32_t type);

/* Something is done or asked that depends on who is hostile to whom. */
void topics_add_relations(topics *topics);

json_t *topics_json(const topics *topics);

#endif
