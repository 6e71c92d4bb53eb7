/* Prints the `statuses` section by the table in status_keys.c. An empty key is left out, unless
 * the base rules give it a value that reading the text back must clear. */
#include "store/rules/parts.h"
#include "store/rules/status_keys.h"

static const char *text_of(const status_key *key, const dc_status_def *def)
{
    return (const char *)def + key->offset;
}

static bool has_value(const status_key *key, const dc_status_def *def)
{
    if (key->form == STATUS_TEXT)
        return *text_of(key, def) != '\0';
    if (key->form == STATUS_ALIASES)
        return def->alias_count > 0;
    if (key->form != STATUS_EFFECTS && key->form != STATUS_PREVENTS)
        return status_key_get(key, def) != 0;
    for (int32_t i = 0; i < def->effect_count; i++)
        if (def->effects[i].type == key->effect)
            return true;
    return false;
}

static bool is_shown(const status_key *key, const dc_status_def *def, const dc_status_def *base)
{
    if (key->use == FOR_ANY)
        return has_value(key, def) || has_value(key, base);
    return status_key_applies(key, def) ||
           (has_value(key, def) && status_key_get(key, def) != status_key_get(key, base));
}

static void print_item(const char *text, int *count, FILE *out)
{
    (void)fputs((*count)++ ? ", " : "", out);
    node_print_text(text, out);
}

static void print_list(const dc_world *world, const status_key *key, const dc_status_def *def,
                       FILE *out)
{
    int count = 0;
    (void)fputc('[', out);
    for (int32_t i = 0; key->form == STATUS_ALIASES && i < def->alias_count; i++)
        print_item(def->aliases[i], &count, out);
    for (int32_t bit = 0; key->form == STATUS_BITS && bit < dc_count(world, key->names); bit++)
        if ((uint64_t)status_key_get(key, def) >> bit & 1)
            print_item(dc_name(world, key->names, bit), &count, out);
    for (int32_t i = 0; key->form == STATUS_PREVENTS && i < def->effect_count; i++)
        if (def->effects[i].type == key->effect)
            print_item(dc_name(world, key->names, def->effects[i].id), &count, out);
    (void)fputc(']', out);
}

static void print_effects(const dc_world *world, const status_key *key, const dc_status_def *def,
                          const dc_status_def *base, FILE *out)
{
    int count = 0;
    (void)fputc('{', out);
    for (int32_t id = 0; id < dc_count(world, key->names); id++) {
        int32_t place = status_find_effect(def, key->effect, id);
        if (place < 0 && status_find_effect(base, key->effect, id) < 0)
            continue;
        print_item(dc_name(world, key->names, id), &count, out);
        if (place < 0)
            (void)fputs(": none", out);
        else if (key->effect == DC_EFFECT_SETS)
            (void)fprintf(out, ": %d", def->effects[place].value);
        else
            (void)fprintf(out, ": %+d%s", def->effects[place].value,
                          key->quantity == QUANTITY_PERCENT ? "%" : "");
    }
    (void)fputc('}', out);
}

static void print_quantity(const status_key *key, int64_t value, FILE *out)
{
    (void)fputs(value == DC_FOREVER ? "forever" : quantity_format(key->quantity, value).text, out);
}

static void print_key(const dc_world *world, const status_key *key, const dc_status_def *def,
                      const dc_status_def *base, FILE *out)
{
    (void)fprintf(out, "    %s: ", key->name);
    if (key->form == STATUS_TEXT)
        node_print_text(text_of(key, def), out);
    else if (key->form == STATUS_CHOICE)
        node_print_text(dc_name(world, key->names, (int32_t)status_key_get(key, def)), out);
    else if (key->form == STATUS_QUANTITY)
        print_quantity(key, status_key_get(key, def), out);
    else if (key->form == STATUS_EFFECTS)
        print_effects(world, key, def, base, out);
    else
        print_list(world, key, def, out);
    (void)fputc('\n', out);
}

static void print_legend(FILE *out)
{
    (void)fputs(
        "\n# To add a status, give it a name and a `type`, or `like: poison`. The keys are:\n",
        out);
    for (const status_key *key = status_keys; key->name; key++) {
        (void)fprintf(out, "#   %-14s %s", key->name, key->help ? key->help : "");
        for (int32_t id = 0; !key->help && id < dc_count(NULL, key->names); id++)
            (void)fprintf(out, "%s%s", id ? ", " : "", dc_name(NULL, key->names, id));
        (void)fputc('\n', out);
    }
    for (int32_t bit = 0; bit < dc_count(NULL, DC_NAMES_STATUS_FLAG); bit++)
        (void)fprintf(out, "#     %-21s %s\n", dc_name(NULL, DC_NAMES_STATUS_FLAG, bit),
                      dc_describe(NULL, DC_NAMES_STATUS_FLAG, bit));
}

void statuses_print(const dc_world *world, const dc_world *base, FILE *out)
{
    print_legend(out);
    (void)fputs("statuses:\n", out);
    for (int32_t id = 0; id < dc_count(world, DC_NAMES_STATUS); id++) {
        dc_status_def def;
        dc_status_def before;
        (void)dc_get_status_def(world, id, &def, sizeof def);
        (void)dc_get_status_def(base, id < dc_count(base, DC_NAMES_STATUS) ? id : DC_NONE, &before,
                                sizeof before);
        (void)fputs("  ", out);
        node_print_text(def.name, out);
        (void)fputs(":\n", out);
        for (const status_key *key = status_keys; key->name; key++)
            if (is_shown(key, &def, &before))
                print_key(world, key, &def, &before, out);
    }
}
