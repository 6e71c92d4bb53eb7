/* A save that is accepted can be played on. */
#include "store/save.h"

#include <stdlib.h>
#include <string.h>

#include "bots/bot.h"
#include "campaign/game.h"
#include "formats/json.h"
#include "fuzz.h"
#include "sim/state.h"
#include "ui/journal.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    journal journal = {0};
    const save_extra extras[] = {{"journal", &journal_schema, &journal}, {0}};
    game *game =
        save_decode("save", (const char *)bytes, size, fuzz_data()->content, extras, &problem);
    if (game)
        fuzz_play_game(game, &journal);
    else
        fuzz_check_problem(&problem);
    game_free(game);
    schema_release(&journal_schema, &journal);
    return 0;
}

/* Changed bytes seldom get past the JSON parser, so most mutations change one value instead. */

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

typedef LIST(void *) value_list; /* of json_t */

static void gather(json_t *value, value_list *values)
{
    const char *key = NULL;
    json_t *member = NULL;
    LIST_PUSH(*values, value);
    json_object_foreach(value, key, member) gather(member, values);
    for (size_t i = 0; i < json_array_size(value); i++)
        gather(json_array_get(value, i), values);
}

static json_t *any_of(const value_list *values, random_stream *random)
{
    return values->items[random_below(random, values->count)];
}

static void mutate_base64(json_t *string)
{
    buffer bytes = base64_decode(json_string_value(string));
    if (bytes.size) {
        size_t size = LLVMFuzzerMutate((uint8_t *)bytes.data, bytes.size, bytes.size);
        buffer text = base64_encode(bytes.data, size);
        json_string_set(string, text.data);
        free(text.data);
    }
    free(bytes.data);
}

/* A member takes what another of the same key holds, or nothing. */
static void mutate_object(json_t *object, const value_list *values, random_stream *random)
{
    void *at = json_object_iter(object);
    for (int skip = random_below(random, (int32_t)json_object_size(object)); skip > 0; skip--)
        at = json_object_iter_next(object, at);
    const char *key = json_object_iter_key(at);
    json_t *other = NULL;
    for (int tries = 0; tries < values->count && !other; tries++)
        other = json_object_get(any_of(values, random), key);
    if (json_is_boolean(other))
        json_object_set_new(object, key, json_boolean(random_percent(random, 50)));
    else if (other && random_percent(random, 80))
        json_object_set_new(object, key, json_deep_copy(other));
    else
        json_object_del(object, key);
}

static void mutate_value(json_t *value, const value_list *values, random_stream *random)
{
    static const json_int_t edges[] = {
        -1, 0, 1, 2, 19, 20, 32, 100, 255, 1000, 1000000, 1000000000, INT32_MAX, 2 * DC_MAX_TIME};
    size_t index =
        json_array_size(value) ? (size_t)random_below(random, (int32_t)json_array_size(value)) : 0;
    if (json_is_integer(value))
        json_integer_set(value, random_percent(random, 50)
                                    ? random_below(random, 64)
                                    : edges[random_below(random, COUNT_OF(edges))]);
    else if (json_is_array(value) && random_percent(random, 50))
        json_array_remove(value, index);
    else if (json_is_array(value))
        json_array_append_new(value, json_deep_copy(json_array_get(value, index)));
    else if (json_object_size(value))
        mutate_object(value, values, random);
    else if (json_string_length(value) > ID_SIZE)
        mutate_base64(value);
}

static char *mutated(json_t *root, random_stream *random)
{
    value_list values = {0};
    gather(root, &values);
    json_t *world = json_object_get(root, "world");
    mutate_value(world && random_percent(random, 20) ? world : any_of(&values, random), &values,
                 random);
    LIST_FREE(values);
    return json_dumps(root, JSON_COMPACT);
}

/* From the thick of some district. */
static char *new_save(random_stream *random)
{
    uint64_t seed = (uint64_t)random_below(random, INT32_MAX);
    game *game = fuzz_campaign(fuzz_data()->content, fuzz_data()->rules, seed);
    bot *bot = bot_new(BOT_RECKLESS, seed);
    for (int left = random_below(random, 150); left > 0 && !game_is_over(game); left--)
        (void)command_play(game, bot_choose(bot, game));
    char *text = save_encode(game, NULL).data;
    bot_free(bot);
    game_free(game);
    return text;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    random_stream random = random_from(seed, 0);
    json_t *root = json_loadb((const char *)bytes, size, 0, NULL);
    char *text = random_percent(&random, 1)            ? new_save(&random)
                 : root && random_percent(&random, 90) ? mutated(root, &random)
                                                       : NULL;
    size_t length = text ? strlen(text) : 0;
    if (length && length <= room)
        memcpy(bytes, text, length); // NOLINT(bugprone-not-null-terminated-result)
    else
        length = LLVMFuzzerMutate(bytes, size, room);
    free(text);
    json_decref(root);
    return length;
}
