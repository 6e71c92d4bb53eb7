/* What the library's files ask of each other, by the file that answers.
 *
 * A call that can fail first checks its arguments and reserves all the memory that it might need.
 * Only then does it change anything, so the functions that apply rules cannot fail. */
#ifndef CORE_INTERNAL_H
#define CORE_INTERNAL_H

#include "core/growth.h"
#include "core/world.h"

/* actors.c */
bool dci_make_slots(dc_world *world, int32_t count);
void dci_forget_links(actor *self);
bool dci_make_room_to_copy(dc_world *world, actor *copy, const actor *original);
void dci_copy_actor(actor *copy, const actor *original);
void dci_free_actor(dc_world *world, actor *self);

/* attempts.c */
bool dci_can_act(const dc_world *world, const actor *self);

/* attributes.c. Refresh an actor whenever its statuses or base attributes have changed. */
void dci_refresh(dc_world *world, actor *self);
bool dci_is_trait_key(const dc_world *world, uint64_t key);
int32_t dci_count_status_attacks(const actor *self);
bool dci_prevents(const dc_world *world, const actor *self, int32_t status);
int32_t dci_resistance(const dc_world *world, const actor *self, int32_t status);
int32_t dci_element_factor(const dc_world *world, const actor *self, int32_t element);

/* deadlines.c. The instance is DC_NONE when the deadline is that of the downed's timer. */
deadline dci_next_due(const actor *self, int32_t *instance);
void dci_schedule(dc_world *world, actor *self);

/* definitions.c, presets.c */
bool dci_is_sound_dose(int32_t amount, dc_time every, int32_t step);
bool dci_is_sound_status(const dc_world *world, const dc_status_def *def, int32_t statuses);
void dci_refresh_everyone(dc_world *world, int32_t redefined); /* a status, or DC_NONE */
bool dci_add_preset_statuses(dc_world *world);

/* events.c. A NULL outcome gives the event no trace. */
dc_event *dci_emit(dc_world *world, dc_event_type type, const actor *target, const origin *origin);

/* forecast.c */
bool dci_back_up(dc_world *world, actor *self);

/* hit.c. The caller has made room for the tick. */
void dci_resolve_tick(dc_world *world, const actor *target, const instance *from, int32_t amount,
                      uint32_t flags);

/* names.c */
bool dci_is_text(const char *text, size_t size);
bool dci_is_name(const char *name);
bool dci_same_name(const char *one, const char *other);
void dci_copy_text(char *to, size_t size, const char *text);
bool dci_add_preset_names(dc_world *world);

/* policy.c */
bool dci_is_sound_mode(const dc_world *world, const dc_mode_def *def);
bool dci_add_preset_modes(dc_world *world);
dc_row dci_row(const dc_world *world, int32_t mode, dc_relation relation, dc_kind kind,
               int32_t *role);

/* revive.c */
void dci_start_bleeding(dc_world *world, actor *self);
void dci_hasten_bleeding(dc_world *world, actor *self, const origin *origin);
void dci_end_timer(dc_world *world, actor *self);
void dci_cancel_revive(dc_world *world, actor *either, dc_reason reason);
bool dci_in_bubble(const dc_world *world, const actor *self);

/* rolls.c */
bool dci_succeeds(dc_world *world, const dc_roll_info *roll);

/* score.c */
void dci_score_wound(dc_world *world, actor *target, int32_t lost, const origin *origin);
void dci_score_felling(dc_world *world, const actor *target, const origin *origin);
void dci_score_block(dc_world *world, const origin *origin);

/* settings.c */
void dci_reset_settings(dc_world *world);

/* snapshot.c, snapshot_check.c */
uint64_t dci_stamp_status(uint64_t stamp, const dc_status_def *def);
uint64_t dci_stamp_mode(uint64_t stamp, const dc_mode_def *def);
bool dci_is_sound_world(const dc_world *world);

/* statuses.c. An affliction is filled in before it is asked about or applied. */
bool dci_is_sound_affliction(const dc_world *world, const dc_affliction *affliction);
dc_affliction dci_filled_in(const dc_world *world, const dc_affliction *affliction);
dc_time dci_instance_left(const dc_world *world, const instance *status);
dc_reason dci_refusal(const dc_world *world, const actor *target, const dc_affliction *affliction);
void dci_inflict(dc_world *world, actor *target, const dc_affliction *affliction, dc_reason refusal,
                 const origin *origin);
void dci_end_instance(dc_world *world, actor *self, int32_t index, dc_reason reason);
void dci_end_status(dc_world *world, actor *self, int32_t status, dc_reason reason);
void dci_end_flagged(dc_world *world, actor *self, uint32_t flag, dc_reason reason);
void dci_arrange_queue(dc_world *world, actor *self, int32_t status);

/* teams.c */
origin dci_origin(const dc_world *world, const dc_cause *cause, const actor *target);
const entry *dci_find_grudge(const dc_world *world, const actor *self, int32_t team);
int32_t dci_owner_depth(const dc_world *world, const actor *self);
void dci_link_pet(dc_world *world, actor *pet);
bool dci_leave_household(dc_world *world, actor *self);

/* tolerance.c */
void dci_offend(dc_world *world, actor *victim, const origin *origin, uint32_t event_flags);

/* vocabulary.c */
typedef struct term {
    const char *name, *description;
} term;

int32_t dci_count_terms(dc_names names);
term dci_term(dc_names names, int32_t id);

/* world.c */
void dci_release(dc_world *world);

/* wounds.c */
void dci_wound(dc_world *world, actor *target, int32_t amount, const origin *origin);
void dci_kill_downed(dc_world *world, actor *self, const origin *origin, dc_reason reason);

#endif
