// DangerClose.cs as a host uses it. Standard input has a line for each struct ("dc_row 16") and for
// each member ("dc_row status 4"), with its size or its offset on this machine.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using DangerClose;

static class Bindings
{
    static void Equal<T>(T expected, T found, string what = "")
    {
        if (!Equals(expected, found))
            throw new Exception($"{what}: expected {expected}, found {found}");
    }

    static T Throws<T>(Action mistake) where T : Exception
    {
        try { mistake(); }
        catch (T thrown) { return thrown; }
        throw new Exception($"expected {typeof(T)}");
    }

    static void Refuses(DcError error, string words, Action mistake)
    {
        DcException thrown = Throws<DcException>(mistake);
        Equal(error, thrown.Error, thrown.Message);
        Equal(true, thrown.Message.Contains(words), thrown.Message);
    }

    static void HasTheLibrarysLayout()
    {
        Type[] types = typeof(DcWorld).Assembly.GetTypes();
        int lines = 0;
        for (string line; (line = Console.ReadLine()) != null; lines++)
        {
            string[] words = line.Replace("_", "").Split(' ');
            Type type = types.Where(one => one.IsLayoutSequential).Single(
                one => new[] { words[0], words[0] + "raw" }.Contains(one.Name.ToLowerInvariant()));
            if (words.Length == 2)
            {
                // The library is handed the struct itself, so it must be so in memory too.
                Array pair = Array.CreateInstance(type, 2);
                GCHandle pin = GCHandle.Alloc(pair, GCHandleType.Pinned);
                Equal(long.Parse(words[1]), (long)Marshal.UnsafeAddrOfPinnedArrayElement(pair, 1) -
                    (long)pin.AddrOfPinnedObject(), line);
                pin.Free();
                Equal(int.Parse(words[1]), Marshal.SizeOf(type), line);
                continue;
            }
            FieldInfo field = type.GetField(words[1], BindingFlags.IgnoreCase | BindingFlags.Instance |
                BindingFlags.Public | BindingFlags.NonPublic);
            Equal(int.Parse(words[2]), (int)Marshal.OffsetOf(type, field.Name), line);
        }
        Equal(true, lines > 200, "every member is listed");
    }

    static void PassesHits(DcWorld world, DcActor you, DcActor foe)
    {
        var hit = new DcHit { Cause = world.CauseOf(you, "épée"), Target = foe, Amount = 60 };
        Equal("épée", hit.Cause.Source);
        Equal("60 40", string.Join(" ", world.ForecastAction(hit, hit).Select(one => one.HpLost)));
        Equal(100, world.GetActor(foe).Hp);
        hit.Statuses = new[] { world.AfflictionOf("blind"), world.AfflictionOf("poison") };
        Equal(2, world.Resolve(hit).StatusCount);
        Equal("blind poison", string.Join(" ", world.Statuses(foe).Select(one => one.Name)));
        hit = new DcHit { Cause = hit.Cause, Target = foe, Cures = new[] { world.Id(DcNames.Status, "blind") } };
        Equal(1, world.Resolve(hit).Cured);
        Equal("épée", world.Recap(foe).Single().Cause.Source);

        world.SetMode("full");
        Equal(10, world.Hit(you, you, 10).HpLost, "a hit with no SelfPercent follows the mode");
        Equal(0, world.Resolve(new DcHit { Cause = hit.Cause, Target = you, Amount = 10, SelfPercent = 0 }).HpLost);
    }

    static void PassesDefinitions(DcWorld world, DcActor you, DcActor foe)
    {
        DcStatusDef tar = world.NewStatusDef("tar");
        tar.Description = new string('x', 127);
        tar.Forbids = DcActs.Move | DcActs.Cast;
        tar.Aliases[tar.AliasCount++] = "pitch";
        tar.AddEffect(DcEffectType.Attribute, DcAttribute.Attack, 50);
        world.AddName(DcNames.Tag, "wet");
        world.AddName(DcNames.Tag, "sticky");
        tar.Tags = world.Tags("sticky");
        world.DefineStatus(tar);
        Equal(tar.Description, world.GetStatusDef("pitch").Description);
        world.Afflict(you, world.CauseOf(foe), world.AfflictionOf("pitch"));
        Equal(DcAnswer.Forbidden, world.Ask(you, DcAct.Move).Answer);
        Equal(150, world.Ask(you, DcAct.Attack).AttackPercent);
        world.CureTagged(you, world.Tags("wet"));
        Equal(1, world.HasStatus(you, "tar"));
        world.CureTagged(you, world.Tags("wet", "sticky"));
        Equal(0, world.HasStatus(you, "tar"));

        DcModeDef mode = world.GetModeDef(Dc.None);
        mode.Name = "gentle";
        mode[DcRelation.Ally, DcKind.Direct] = new DcRow(30, 0, 0);
        world.SetMode(world.DefineMode(mode));
        Equal(3, world.Hit(you, world.AddActor(new DcActorDef()), 10).HpLost);
        Equal("bleedout", Dc.AboutSetting(DcSetting.Bleedout).Name);
    }

    static void CallsHooks(DcWorld world, DcActor you, DcActor foe)
    {
        world.SetMitigationHook((hit, status, amount) => amount / hit.Tag);
        world.SetRollHook(roll => roll.Sides - 1);
        GC.Collect();
        Equal(5, world.Resolve(new DcHit { Cause = world.CauseOf(you), Target = foe, Amount = 20, Tag = 4 }).HpLost);
        Equal(5, world.Roll(DcPurpose.Hit, 6, 3, you));
        Throws<DivideByZeroException>(() => world.Hit(you, foe, 20));
        world.SetMitigationHook(null);
        Equal(20, world.Hit(you, foe, 20).HpLost);
    }

    static void Mirrors(DcWorld world, DcActor you, DcActor foe)
    {
        world.SetSetting(DcSetting.CarryFractions, true);
        for (int frame = 0; frame < 64; frame++)
            world.AdvanceSeconds(1f / 64);
        Equal(1000, world.Now);
        world.Hit(you, foe, 30);
        using (var mirror = new DcWorld(world.SaveRules()))
        {
            Equal(0, mirror.Actors().Count());
            Equal(world.RulesHash(), mirror.RulesHash());
            mirror.AdvanceTo(world.Now);
            foreach (DcActor actor in world.ChangedActors())
            {
                byte[] record = world.SaveActor(actor, DcDetail.Client);
                byte[] packet = new byte[3].Concat(record).Concat(new byte[5]).ToArray();
                mirror.LoadActor(new ArraySegment<byte>(packet, 3, record.Length), DcDetail.Client);
            }
            Equal(70, mirror.GetActor(foe).Hp);
        }
        Equal(world.Hash(), new DcWorld(world.Save()).Hash());
    }

    static void KeepsAFixedStep(DcWorld world, DcActor you, DcActor foe)
    {
        for (int frame = 1; frame <= 50; frame++)
        {
            world.AdvanceSeconds(0.02f); // as a float, a little under 20 ms
            Equal(20 * frame, world.Now);
        }
    }

    static void SavesIntoAPacket(DcWorld world, DcActor you, DcActor foe)
    {
        byte[] record = world.SaveActor(you, DcDetail.Client), packet = new byte[record.Length + 3];
        Equal(record.Length, world.SaveActor(you, DcDetail.Client, new ArraySegment<byte>(packet, 0, 9)));
        Equal(true, packet.All(one => one == 0), "nothing is written without room");
        world.SaveActor(you, DcDetail.Client, new ArraySegment<byte>(packet, 3, record.Length));
        Equal(true, packet.SequenceEqual(new byte[3].Concat(record)), "the record follows the header");
    }

    static void JoinsDuringASharedRevive(DcWorld world, DcActor you, DcActor foe)
    {
        world.SetSetting(DcSetting.MaxRevivers, 2);
        DcActor mate = world.AddActor(new DcActorDef { Flags = DcActorFlags.Revivable });
        DcActor medic = world.AddActor(new DcActorDef());
        world.Hit(foe, mate, 100);
        world.StartRevive(you, mate);
        world.StartRevive(medic, mate);
        world.Advance(500);
        using (var mirror = new DcWorld(world.SaveRules()))
        {
            Refuses(DcError.State, "AdvanceTo", () => mirror.LoadActor(world.SaveActor(mate, DcDetail.Client), DcDetail.Client));
            mirror.AdvanceTo(world.Now);
            foreach (DcActor actor in world.Actors())
                mirror.LoadActor(world.SaveActor(actor, DcDetail.Client), DcDetail.Client);
            Equal($"{mate}: Downed, HP 0, team 0, falls 1, revivers 2", mirror.GetActor(mate).ToString());
            Equal("Forbidden", mirror.Ask(mate, DcAct.Attack).ToString());
            Equal(true, mirror.Revivers(mate).SequenceEqual(new[] { you, medic }));
            Equal(50, mirror.ReviveProgress(mate));
        }
        world.DiscardEvents();
        Equal(0, world.Events().Count());
    }

    static void MirrorsTeams(DcWorld world, DcActor you, DcActor foe)
    {
        world.SetTeamMode(1, "off");
        world.SetTeamRelation(0, 1, DcRelation.Friend);
        using (var mirror = new DcWorld(world.SaveRules()))
        {
            Equal(world.Id(DcNames.Mode, "off"), mirror.TeamMode(1));
            Equal(DcRelation.Friend, mirror.TeamRelation(0, 1));
            mirror.LoadActor(world.SaveActor(you, DcDetail.Client), DcDetail.Client);
            world.SetTeamMode(1, Dc.None);
            world.SetTeamRelation(0, 1, DcRelation.Hostile);
            world.SetMode("full");
            mirror.MirrorRules(world.SaveRules());
            Equal(world.Id(DcNames.Mode, "full"), mirror.TeamMode(1));
            Equal(DcRelation.Hostile, mirror.TeamRelation(0, 1));
            Equal(100, mirror.GetActor(you).Hp);
        }
    }

    static void ListsRevivers(DcWorld world, DcActor you, DcActor foe)
    {
        DcActor mate = world.AddActor(new DcActorDef { Flags = DcActorFlags.Revivable });
        Equal(false, world.TryStartTimedRevive(you, mate, 500));
        Equal(DcReason.NotDowned, world.ReviveRefusal(you, mate));
        world.Hit(foe, mate, 100);
        Equal(true, world.TryStartTimedRevive(you, mate, 500));
        Equal(you, world.Revivers(mate).Single());
    }

    static void RefusesMistakes(DcWorld world, DcActor you, DcActor foe)
    {
        Refuses(DcError.State, "StartRevive", () => world.StartRevive(you, foe));
        Refuses(DcError.State, "ReviveRefusal", () => world.StartTimedRevive(you, foe, 500));
        Refuses(DcError.Argument, "from 1 to 4", () => world.SetSetting(DcSetting.MaxRevivers, 5));
        Refuses(DcError.Argument, "takes a number", () => world.SetSetting(DcSetting.ReviveTime, true));
        Refuses(DcError.Argument, "Ask", () => world.Ask(you, (DcAct)99));
        world.DefineStatus(world.NewStatusDef("tar"));
        world.Afflict(you, world.CauseOf(foe), world.AfflictionOf("tar"));
        Refuses(DcError.Name, "lacks", () => new DcWorld().LoadActor(world.SaveActor(you, DcDetail.Whole), DcDetail.Whole));
        Equal(false, world.TryStartRevive(you, foe));
        Equal(DcError.Snapshot, Throws<DcException>(() => world.Load(new byte[9])).Error);
        Throws<DcException>(() => world.Cure(you, "no such status"));
        Throws<DcException>(() => world.NewStatusDef(new string('é', 16)));
        Throws<DcException>(() => world.AdvanceSeconds(double.NaN));
        world.RemoveActor(foe);
        Refuses(DcError.Actor, "GetActor", () => world.GetActor(foe));
        Refuses(DcError.Actor, "Ask", () => world.Ask(foe, DcAct.Move));
        Refuses(DcError.Actor, "Attempt", () => world.Attempt(foe, DcAct.Move));
        Refuses(DcError.Actor, "Resolve", () => world.Hit(you, foe, 1));
        Refuses(DcError.Actor, "SaveActor", () => world.SaveActor(foe, DcDetail.Whole));
        world.Dispose();
        Throws<ObjectDisposedException>(() => world.Advance(1));
    }

    static void MakesNoGarbageInAFrame(DcWorld world, DcActor you, DcActor foe)
    {
        var packet = new byte[1024];
        long before = 0;
        for (int frame = 0; frame < 200; frame++)
        {
            if (frame == 100)
                before = GC.GetAllocatedBytesForCurrentThread();
            world.SetVitals(foe, 100, 0);
            world.Ask(you, DcAct.Attack);
            world.Hit(you, foe, 1, "rifle");
            world.AdvanceSeconds(0.016);
            foreach (DcEvent e in world.Events())
                world.GetActor(e.Target);
            foreach (DcActor actor in world.ChangedActors())
                world.SaveActor(actor, DcDetail.Client, packet);
        }
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before, "bytes of garbage");
    }

    static void Main()
    {
        HasTheLibrarysLayout();
        foreach (var test in new Action<DcWorld, DcActor, DcActor>[] {
            PassesHits, PassesDefinitions, CallsHooks, Mirrors, KeepsAFixedStep, SavesIntoAPacket,
            JoinsDuringASharedRevive, MirrorsTeams, ListsRevivers, RefusesMistakes, MakesNoGarbageInAFrame })
            using (var world = new DcWorld())
                test(world, world.AddActor(new DcActorDef { Flags = DcActorFlags.Player }),
                    world.AddActor(new DcActorDef { Team = 1 }));
    }
}
