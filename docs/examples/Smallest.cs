// The smallest useful host: one grenade, and what it did.
using System;
using DangerClose;

static class Smallest
{
    static void Main()
    {
        string[] names = { "you", "the medic", "the raider" };
        int[] metresFromBlast = { 5, 2, 0 }; // the host keeps the geometry

        using (var world = new DcWorld())
        {
            DcActor[] actors = {
                world.AddActor(new DcActorDef { User = 0, MaxHp = 40, Flags = DcActorFlags.Player }),
                world.AddActor(new DcActorDef { User = 1, MaxHp = 40 }),
                world.AddActor(new DcActorDef { User = 2, MaxHp = 40, Team = 1 }),
            };

            DcCause grenade = world.CauseOf(actors[0], "frag grenade");
            for (int i = 0; i < actors.Length; i++)
                world.Resolve(new DcHit {
                    Cause = grenade, Target = actors[i], Kind = DcKind.Splash,
                    Amount = 40, Radius = 3, Distance = metresFromBlast[i] });

            foreach (DcEvent e in world.Events())
            {
                string what = world.Name(DcNames.Event, (int)e.Type);
                Console.WriteLine($"{names[e.User]}: {what}, {world.GetActor(e.Target).Hp} HP left");
            }
        }
    }
}
