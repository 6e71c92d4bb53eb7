// Four players who fall, crawl and revive each other on a server, and a client that joins late.
// In Unity, Frame is the body of the server's Update, and Client.Receive that of a message handler.
using System;
using System.Collections.Generic;
using DangerClose;

sealed class Player
{
    public string Name;
    public DcActor Actor;
    public double X;       // the host keeps the geometry
    public double Stick;   // which way the player wants to go
    public Player Helping; // whom the player holds the revive button on
    public string Prompt;  // why that does nothing
}

sealed class Server : IDisposable
{
    const double Reach = 1.5, WalkingSpeed = 4, CrawlingSpeed = 1;

    public readonly DcWorld World = new DcWorld();
    readonly List<Player> players = new List<Player>();

    public Server()
    {
        World.SetSetting(DcSetting.Bleedout, 20000);
        World.SetSetting(DcSetting.BleedoutPerFall, 8000);
        World.SetSetting(DcSetting.FallLimit, 3);
        World.SetSetting(DcSetting.ReviveTime, 4000);
        World.SetSetting(DcSetting.MaxRevivers, 2);
        World.SetSetting(DcSetting.ExtraReviverSpeed, 100);
        World.SetSetting(DcSetting.DownedMayMove, true);
        World.SetTeamMode(0, "off"); // SaveRules takes this to the clients too
    }

    public Player Join(string name, double x)
    {
        DcActor actor = World.AddActor(new DcActorDef {
            User = (ulong)players.Count, Flags = DcActorFlags.Player | DcActorFlags.Revivable });
        players.Add(new Player { Name = name, Actor = actor, X = x });
        return players[players.Count - 1];
    }

    public void Frame(double deltaTime)
    {
        foreach (Player player in players)
            Obey(player, deltaTime);
        World.AdvanceSeconds(deltaTime);
        foreach (DcEvent e in World.Events())
            Show(e);
    }

    void Obey(Player player, double deltaTime)
    {
        // An attempt to move also ends a revive, whether it is the reviver's or the downed one's.
        DcActorInfo self = World.GetActor(player.Actor);
        if (player.Stick != 0 && World.Attempt(player.Actor, DcAct.Move).Answer == DcAnswer.Allowed)
            player.X += player.Stick * deltaTime * (self.State == DcState.Up ? WalkingSpeed : CrawlingSpeed);

        Player patient = player.Helping;
        if (patient != null && Math.Abs(patient.X - player.X) <= Reach && player.Stick == 0 && patient.Stick == 0)
            Help(player, patient);
        else if (self.Patient != DcActor.Nobody)
            World.CancelRevive(player.Actor);
    }

    void Help(Player player, Player patient)
    {
        DcReason refusal = World.ReviveRefusal(player.Actor, patient.Actor);
        if (refusal == DcReason.None)
            World.StartRevive(player.Actor, patient.Actor);
        player.Prompt = refusal == DcReason.Cap ? $"{patient.Name} has help enough" : "";
    }

    void Show(DcEvent e)
    {
        string who = $"{e.Time,5} ms  {players[(int)e.User].Name}";
        switch (e.Type)
        {
            case DcEventType.Downed:
                Console.WriteLine($"{who} is down, for fall {World.GetActor(e.Target).Falls}");
                break;
            case DcEventType.ReviveStarted:
                Console.WriteLine($"{who} is helped by {players[(int)e.InstigatorUser].Name}");
                break;
            case DcEventType.Revived:
                Console.WriteLine($"{who} is up");
                break;
            case DcEventType.Killed:
                bool wasLast = (e.Flags & DcEventFlags.LastFall) != 0;
                Console.WriteLine($"{who} {(wasLast ? "has fallen once too often" : "is dead")}");
                break;
        }
    }

    public void Dispose() { World.Dispose(); }
}

// A client never resolves a hit. It mirrors the server's actors, and draws from the mirror.
sealed class Client : IDisposable
{
    readonly DcWorld mirror;

    public Client(byte[] rules) { mirror = new DcWorld(rules); }

    // A running timer is no change, so the server sends its time even when it has no record.
    public void Receive(long serverTime, IEnumerable<byte[]> records)
    {
        mirror.AdvanceTo(serverTime);
        foreach (byte[] record in records)
            mirror.LoadActor(record, DcDetail.Client);
        mirror.DiscardEvents(); // only the server's events are true
    }

    public void Draw(DcActor actor)
    {
        DcActorInfo info = mirror.GetActor(actor);
        Console.WriteLine($"          the client sees: {info.State}, {info.ReviverCount} helping, " +
            $"{mirror.ReviveProgress(actor)}% done, {mirror.TimeLeft(actor, DcTimer.Bleedout)} ms to live");
    }

    public void Dispose() { mirror.Dispose(); }
}

static class Revives
{
    static readonly Server server = new Server();
    static Client client;

    static void Send(DcActors actors)
    {
        var records = new List<byte[]>();
        foreach (DcActor actor in actors)
            records.Add(server.World.SaveActor(actor, DcDetail.Client));
        client?.Receive(server.World.Now, records);
    }

    static void Play(int seconds)
    {
        for (int frame = 0; frame < seconds * 64; frame++)
        {
            server.Frame(1.0 / 64);
            Send(server.World.ChangedActors());
        }
    }

    static void Main()
    {
        Player ana = server.Join("Ana", 0), bo = server.Join("Bo", 3), cy = server.Join("Cy", 3);
        DcActor brute = server.World.AddActor(new DcActorDef { Team = 1 });

        // Ana falls out of reach, and crawls to Bo.
        server.World.Hit(brute, ana.Actor, 100);
        bo.Helping = ana;
        ana.Stick = 1;
        Play(2);
        ana.Stick = 0;
        Play(2);

        // Di joins late: the rules first, then every actor, and from then on those that change.
        Player di = server.Join("Di", 2);
        client = new Client(server.World.SaveRules());
        Send(server.World.Actors());
        client.Draw(ana.Actor);

        // A second reviver halves the time that is left. There is no room for a third.
        cy.Helping = di.Helping = ana;
        Play(1);
        Console.WriteLine($"          Di is told: {di.Prompt}");
        Play(9);

        for (int fall = 2; fall <= 3; fall++)
        {
            server.World.Hit(brute, ana.Actor, 100);
            Play(1);
            client.Draw(ana.Actor);
            Play(9);
        }
        client.Dispose();
        server.Dispose();
    }
}
