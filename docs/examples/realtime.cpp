// A real-time host: continuous positions, a 16 ms step and three players, with a status and a mode
// of its own. Ana lobs a tar bomb at a raider, and Ben charges into the blast. Ana starts to revive
// Cy, but walks away.
#include <dangerclose.h>

#include <cmath>
#include <complex>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

namespace
{

using Point = std::complex<double>; // in metres

constexpr dc_time frame = 16;
constexpr double centimetres = 100; // the library takes whole numbers, in any unit

struct Body {
    const char *name;
    dc_actor actor;
    Point at, heading;
    double stride; // the metres left before it must attempt another step
    double pace;   // along its heading in this stride: 1, -1 if reversed, or 0 if the step is lost
};

struct Bomb {
    dc_cause cause;
    Point at;
    dc_time bursts;
    int32_t amount;
};

void check(dc_error error)
{
    if (error != DC_OK)
        throw std::runtime_error(dc_describe(nullptr, DC_NAMES_ERROR, error));
}

// Tar triples the time that a metre takes, and makes fire hurt half as much again.
int32_t define_tar(dc_world *world)
{
    dc_status_def def;
    check(dc_get_status_def(world, DC_NONE, &def, sizeof def));
    std::snprintf(def.name, sizeof def.name, "tar");
    def.duration = 2000;
    def.effects[def.effect_count++] = {DC_EFFECT_ATTRIBUTE, DC_MOVE_TIME, 200};
    def.effects[def.effect_count++] = {DC_EFFECT_ELEMENT, DC_ELEMENT_FIRE, 50};
    int32_t tar;
    check(dc_define_status(world, &def, &tar));
    return tar;
}

// Like siege, but an ally's splash does 30%, its statuses last half as long, and it never pushes.
int32_t define_coop(dc_world *world)
{
    dc_mode_def def;
    check(dc_get_mode_def(world, dc_find(world, DC_NAMES_MODE, "siege"), &def, sizeof def));
    std::snprintf(def.name, sizeof def.name, "coop");
    def.rows[DC_RELATION_ALLY][DC_KIND_SPLASH] = {30, 50, 0, DC_NONE};
    int32_t coop;
    check(dc_define_mode(world, &def, &coop));
    return coop;
}

class Game
{
  public:
    Game()
    {
        if (!world)
            throw std::bad_alloc();
        tar = dc_affliction_of(define_tar(world));
        check(dc_set_mode(world, define_coop(world)));
    }

    dc_actor spawn(const char *name, int32_t team, uint32_t flags, Point at, Point heading)
    {
        dc_actor_def def = {};
        def.size = sizeof def;
        def.user = bodies.size();
        def.team = team;
        def.flags = flags;
        dc_actor actor;
        check(dc_add_actor(world, &def, &actor));
        check(dc_set_combat(world, actor, true));
        bodies.push_back({name, actor, at, heading, 0, 0});
        return actor;
    }

    void lob(dc_actor thrower, Point at, dc_time fuse)
    {
        const dc_verdict *verdict = dc_attempt(world, thrower, DC_ACT_ATTACK, nullptr);
        if (!verdict || verdict->answer != DC_ANSWER_ALLOWED)
            return;
        Bomb bomb = {dc_cause_of(world, thrower, "tar bomb"), at, dc_now(world) + fuse,
                     dc_scale(80, verdict->attack_percent)};
        bomb.cause.action = dc_new_action(world);
        bombs.push_back(bomb);
    }

    void trip_mine(dc_actor victim)
    {
        dc_hit hit;
        dc_hit_init(&hit, sizeof hit);
        hit.cause = dc_cause_of(world, DC_ENVIRONMENT, "mine");
        hit.target = victim;
        hit.flags = DC_HIT_LETHAL;
        check(dc_resolve(world, &hit, nullptr));
    }

    void revive(dc_actor reviver, dc_actor patient)
    {
        steer(reviver, {0, 0});
        check(dc_start_revive(world, reviver, patient));
    }

    // Turning or stopping ends a stride, so the next move is attempted at once.
    void steer(dc_actor actor, Point heading)
    {
        for (Body &body : bodies)
            if (body.actor == actor) {
                body.heading = heading;
                body.stride = 0;
            }
    }

    void run_until(dc_time end)
    {
        while (dc_now(world) < end) {
            for (Body &body : bodies)
                walk(body);
            check(dc_advance(world, frame));
            burst_due_bombs();
            while (const dc_event *event = dc_next_event(world))
                answer(*event);
        }
    }

    void report() const
    {
        for (const Body &body : bodies)
            if (const dc_actor_info *info = dc_get_actor(world, body.actor))
                std::printf("%s ends at x=%.1f with %d HP\n", body.name, body.at.real(), info->hp);
    }

  private:
    // Each metre is one attempt, which is what cancels a revive and counts towards shock. Between
    // attempts the body only asks, so that a status can still stop it in mid-stride.
    void walk(Body &body)
    {
        if (body.heading == Point())
            return;
        bool steps = body.stride <= 0;
        const dc_verdict *verdict =
            (steps ? dc_attempt : dc_ask)(world, body.actor, DC_ACT_MOVE, nullptr);
        if (!verdict || verdict->answer == DC_ANSWER_FORBIDDEN)
            return;
        if (steps) {
            body.stride += 1;
            body.pace = verdict->answer == DC_ANSWER_LOST       ? 0
                        : verdict->answer == DC_ANSWER_REVERSED ? -1
                                                                : 1;
        }
        // A move time is the milliseconds that a metre takes.
        double metres = double(frame) / dc_attribute(world, body.actor, DC_MOVE_TIME);
        body.stride -= metres;
        body.at += body.heading * body.pace * metres;
    }

    void burst_due_bombs()
    {
        for (auto bomb = bombs.begin(); bomb != bombs.end();) {
            if (bomb->bursts > dc_now(world)) {
                ++bomb;
                continue;
            }
            for (Body &body : bodies)
                if (dc_get_actor(world, body.actor))
                    strike(*bomb, body);
            bomb = bombs.erase(bomb);
        }
    }

    void strike(const Bomb &bomb, Body &body)
    {
        Point away = body.at - bomb.at;
        dc_hit hit;
        dc_hit_init(&hit, sizeof hit);
        hit.cause = bomb.cause;
        hit.target = body.actor;
        hit.kind = DC_KIND_SPLASH;
        hit.amount = bomb.amount;
        hit.push = 200;
        hit.radius = 300;
        hit.distance = int32_t(std::lround(std::abs(away) * centimetres));
        hit.statuses = &tar;
        hit.status_count = 1;
        const dc_outcome *outcome;
        check(dc_resolve(world, &hit, &outcome));
        body.at += std::polar(outcome->push / centimetres, std::arg(away));
    }

    void answer(const dc_event &event)
    {
        std::printf("%4d ms  %s: %s", int(event.time), bodies[event.user].name,
                    dc_name(world, DC_NAMES_EVENT, event.type));
        if (event.type == DC_EVENT_DAMAGE || event.type == DC_EVENT_KNOCKBACK)
            std::printf(" %d", event.amount);
        if (event.status != DC_NONE)
            std::printf(" %s", dc_name(world, DC_NAMES_STATUS, event.status));
        std::printf("\n");
        if (event.type == DC_EVENT_KILLED) // later events may still name it, by `user`
            check(dc_remove_actor(world, event.target));
    }

    std::unique_ptr<dc_world, decltype(&dc_world_free)> owner{dc_world_new(nullptr), dc_world_free};
    dc_world *world = owner.get();
    dc_affliction tar;
    std::vector<Body> bodies;
    std::vector<Bomb> bombs;
};

} // namespace

int main()
try {
    constexpr uint32_t player = DC_ACTOR_PLAYER | DC_ACTOR_REVIVABLE;
    Game game;
    dc_actor ana = game.spawn("Ana", 0, player, {0, 0}, {0, 0});
    game.spawn("Ben", 0, player, {4.4, 0}, {1, 0});
    dc_actor cy = game.spawn("Cy", 0, player, {1, 0}, {0, 0});
    game.spawn("raider", 1, 0, {9, 0}, {0, 0});
    game.trip_mine(cy);
    game.lob(ana, {8, 0}, 800);
    game.revive(ana, cy);
    game.run_until(1200);
    game.steer(ana, {-1, 0});
    game.run_until(3200);
    game.report();
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "realtime: %s\n", error.what());
    return 1;
}
