/* A host that loads a designer's rules, and prints what it finds beside the library's own. They
 * are linked in as an array, and must be the same as the snapshot on its standard input. */
#include <dangerclose.h>
#include <stdio.h>
#include <string.h>

extern const unsigned char *rules;
extern unsigned rules_size;

int main(void)
{
    static unsigned char snapshot[1 << 16];
    size_t size = fread(snapshot, 1, sizeof snapshot, stdin);
    if (size != rules_size || memcmp(snapshot, rules, size) != 0)
        return 1;
    dc_world *world = dc_world_new(NULL);
    int32_t presets = dc_count(world, DC_NAMES_STATUS);
    if (dc_world_load(world, rules, rules_size) == DC_OK) {
        printf("mode %s, bleedout %d, amends %d, %s, added:",
               dc_name(world, DC_NAMES_MODE, dc_get_mode(world)),
               (int)dc_get_setting(world, DC_SETTING_BLEEDOUT),
               (int)dc_get_setting(world, DC_SETTING_AID_MAKES_AMENDS),
               dc_next_actor(world, DC_NOBODY) ? "actors" : "no actor");
        for (int32_t id = presets; id < dc_count(world, DC_NAMES_STATUS); id++)
            printf(" %s", dc_name(world, DC_NAMES_STATUS, id));
        printf("\n");
    }
    dc_world_free(world);
    return 0;
}
