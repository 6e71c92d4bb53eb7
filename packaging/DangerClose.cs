// SPDX-License-Identifier: MIT
//
// libdangerclose for C#: friendly fire, tolerance, revives and statuses. Start at DcWorld, and see
// languages.md. It needs C# 7 and no unsafe code, and uses nothing of any engine.
//
// `make bindings` writes DangerClose.cs from DangerClose.cs.in and the library's header.

// Fields that only the library touches; DcHit is in two parts; some members have no comment.
#pragma warning disable 169, 649, 282, 1591

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace DangerClose
{
    /// <summary>An actor's handle. It is the same on a server and its mirrors: cast it to ulong to
    /// send it.</summary>
    public enum DcActor : ulong
    {
        /// <summary>No actor.</summary>
        Nobody = 0,
        /// <summary>An instigator that no policy limits and nobody blames.</summary>
        Environment = 1,
    }

    /// <summary>A call that the library refused. The world is as it was.</summary>
    public sealed class DcException : Exception
    {
        public DcError Error { get; }

        public DcException(DcError error, string message) : base(message) { Error = error; }
    }

    /// <summary>Gives a roll's result, or 0 to leave it to the world's random stream.</summary>
    public delegate int DcRollHook(DcRollInfo roll);

    /// <summary>Gives the amount that goes on to the shield. `status` is the one whose tick it is,
    /// or Dc.None. The hit comes without its arrays.</summary>
    public delegate int DcMitigationHook(DcHit hit, int status, int amount);

    public static partial class Dc
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        internal const string Library = "__Internal";
#else
        internal const string Library = "dangerclose";
#endif
    }

    /// <summary>Actors, their rules and a clock. Times are in milliseconds. A call that fails throws
    /// DcException; its Try form gives false if the actor is gone or in no state for it. Use a world
    /// from one thread at a time.</summary>
    public sealed partial class DcWorld : IDisposable
    {
        readonly DcHandle handle;
        double spareMilliseconds;
        DcRollHook rollHook;
        DcMitigationHook mitigationHook;
        ExceptionDispatchInfo hookFailure;

        /// <summary>An empty world with the default rules.</summary>
        public DcWorld() : this(new DcWorldDefRaw()) { }

        /// <summary>A world from what Save, SaveRules or `dangerclose rules --format snapshot`
        /// wrote.</summary>
        public DcWorld(byte[] snapshot) : this() { Load(snapshot); }

        DcWorld(DcWorldDefRaw def)
        {
            if (Dc.Version < Dc.HeaderVersion)
                throw new DcException(DcError.Version,
                    $"libdangerclose is {Dc.Version}, and DangerClose.cs needs {Dc.HeaderVersion}");
            def.size = DcMemory<DcWorldDefRaw>.Size;
            handle = new DcHandle(DcNative.dc_world_new(ref def), this);
        }

        public void Dispose() { handle.Dispose(); }

        /// <summary>A snapshot of the rules and of the teams' modes and relations, with no actor and
        /// no secret: what a client's mirror starts from, or takes with MirrorRules.</summary>
        public byte[] SaveRules()
        {
            if (handle.IsClosed)
                throw new ObjectDisposedException(nameof(DcWorld));
            using (var empty = new DcWorld(new DcWorldDefRaw { rules = handle.DangerousGetHandle() }))
            {
                empty.CopyTeams(this);
                return Kept(empty.Save());
            }
        }

        /// <summary>Brings a mirror's rules, and its teams' modes and relations, up to date with
        /// what the server's SaveRules wrote. Its actors stay.</summary>
        public void MirrorRules(byte[] snapshot)
        {
            using (var server = new DcWorld(snapshot))
            {
                ApplyRules(snapshot);
                CopyTeams(server);
            }
        }

        /// <summary>As Find, but a name that the world lacks is an error.</summary>
        public int Id(DcNames names, string name)
        {
            int id = Find(names, name);
            if (id == Dc.None)
                throw new DcException(DcError.Argument, $"no {names} is called '{name}'");
            return id;
        }

        /// <summary>The set of these tags, for a status's definition or a cure.</summary>
        public ulong Tags(params string[] names)
        {
            ulong tags = 0;
            foreach (string name in names)
                tags |= 1UL << Id(DcNames.Tag, name);
            return tags;
        }

        /// <summary>A new value holds from now on, and running timers keep their end.
        /// Dc.AboutSetting gives a setting's unit and range.</summary>
        public void SetSetting(DcSetting setting, long value)
        {
            DcSettingInfo about = Dc.AboutSetting(setting);
            DcError error = DcNative.dc_set_setting(handle, setting, value);
            if (error == DcError.Argument)
                throw new DcException(error, $"{setting} must be from {about.Least} to {about.Most}, not {value}");
            Check(error);
        }

        /// <summary>Turns a switch on or off. Any other setting is an error.</summary>
        public void SetSetting(DcSetting setting, bool on)
        {
            if (Dc.AboutSetting(setting).Unit != DcUnit.Switch)
                throw new DcException(DcError.Argument, $"{setting} takes a number, not true or false");
            SetSetting(setting, on ? 1 : 0);
        }

        /// <summary>Runs the clock for a frame's delta time. It goes to the nearest millisecond,
        /// and carries the difference over to the next call.</summary>
        public void AdvanceSeconds(double seconds)
        {
            if (!(seconds >= 0 && seconds * 1000 <= Dc.MaxTime))
                Check(DcError.Argument);
            double span = spareMilliseconds + seconds * 1000;
            long whole = (long)(span + 0.5);
            Advance(whole);
            spareMilliseconds = span - whole;
        }

        /// <summary>Brings a mirror's clock up to the server's, unless it is there already.</summary>
        public void AdvanceTo(long time)
        {
            if (time > Now)
                Advance(time - Now);
        }

        /// <summary>A status that is sure to land, with its definition's times and dose.</summary>
        public DcAffliction AfflictionOf(string status) => Dc.AfflictionOf(Id(DcNames.Status, status));

        /// <summary>A debuff that lasts 10 s and does nothing, to edit and give to DefineStatus.
        /// </summary>
        public DcStatusDef NewStatusDef(string name)
        {
            DcStatusDef def = GetStatusDef(Dc.None);
            def.Name = name;
            return def;
        }

        /// <summary>Reads the unread events, and those that the loop's body causes.</summary>
        public DcEvents Events() => new DcEvents(this);

        /// <summary>Throws the unread events away. A mirror's are only guesses, and pile up unless
        /// this is called.</summary>
        public void DiscardEvents()
        {
            DcEvent unread;
            while (TryNextEvent(out unread))
                continue;
        }

        /// <summary>Every actor. The loop's body may remove them.</summary>
        public DcActors Actors() => new DcActors(this, false);

        /// <summary>Those that were added, changed or removed since this last gave them.</summary>
        public DcActors ChangedActors() => new DcActors(this, true);

        public IEnumerable<DcStatusView> Statuses(DcActor actor)
        {
            DcStatusView view;
            for (int i = 0; ViewStatus(actor, i, out view); i++)
                yield return view;
        }

        /// <summary>Who is reviving the downed, in the order in which they started. A mirror may
        /// lack some of them, so look them up with TryGetActor.</summary>
        public IEnumerable<DcActor> Revivers(DcActor downed)
        {
            for (int i = 0; Reviver(downed, i) != DcActor.Nobody; i++)
                yield return Reviver(downed, i);
        }

        /// <summary>An actor's recent wounds, the latest first.</summary>
        public IEnumerable<DcWound> Recap(DcActor actor)
        {
            DcWound wound;
            for (int i = 0; TryRecap(actor, i, out wound); i++)
                yield return wound;
        }

        /// <summary>A direct hit with nothing but an amount.</summary>
        public DcOutcome Hit(DcActor instigator, DcActor target, int amount, string source = null) =>
            Resolve(new DcHit { Cause = CauseOf(instigator, source), Target = target, Amount = amount });

        /// <summary>Takes a hit through the rules, and emits its events. It lands even if its
        /// instigator is down by now: whether an actor may shoot is for Attempt to say.</summary>
        public DcOutcome Resolve(DcHit hit) => Run(hit, false);

        /// <summary>Tells what Resolve would do, and changes nothing.</summary>
        public DcOutcome Forecast(DcHit hit) => Run(hit, true);

        /// <summary>Forecasts hits in order, each seeing what those before it did.</summary>
        public DcOutcome[] ForecastAction(params DcHit[] hits)
        {
            var pins = new DcPins();
            try
            {
                var raw = new DcHitRaw[hits.Length];
                for (int i = 0; i < hits.Length; i++)
                    raw[i] = hits[i].ToRaw(ref pins);
                IntPtr next;
                Check(DcNative.dc_forecast_action(handle, raw, (UIntPtr)raw.Length, out next));
                var outcomes = new DcOutcome[hits.Length];
                for (int i = 0; i < hits.Length; next = outcomes[i++].next)
                    outcomes[i] = Read<DcOutcome>(next);
                return outcomes;
            }
            finally { pins.Free(); }
        }

        DcOutcome Run(DcHit hit, bool forecast, [CallerMemberName] string call = "")
        {
            var pins = new DcPins();
            try
            {
                DcHitRaw raw = hit.ToRaw(ref pins);
                IntPtr outcome;
                Check(forecast ? DcNative.dc_forecast(handle, ref raw, out outcome)
                               : DcNative.dc_resolve(handle, ref raw, out outcome), call);
                return Read<DcOutcome>(outcome);
            }
            finally { pins.Free(); }
        }

        // Hooks. Code that is compiled ahead of time can give C only a static method, and no
        // exception may pass through C: it is thrown again when the call that ran the hook is done.

        /// <summary>Sees every roll. It may read the world but not change it. null removes it.</summary>
        public void SetRollHook(DcRollHook hook)
        {
            rollHook = hook;
            DcNative.dc_set_roll_hook(handle, Address(hook, onRoll), handle.Context);
        }

        /// <summary>Sees every harmful hit and tick, forecasts included, between defense and the
        /// shield. It may read the world but not change it. null removes it.</summary>
        public void SetMitigationHook(DcMitigationHook hook)
        {
            mitigationHook = hook;
            DcNative.dc_set_mitigation_hook(handle, Address(hook, onMitigation), handle.Context);
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int RawRollHook(IntPtr context, ref DcRollInfo roll);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int RawMitigationHook(IntPtr context, ref DcHitRaw hit, int status, int amount);
        static readonly RawRollHook onRoll = OnRoll;
        static readonly RawMitigationHook onMitigation = OnMitigation;

        static IntPtr Address<T>(Delegate hook, T raw) =>
            hook == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(raw);

#if ENABLE_IL2CPP
        [AOT.MonoPInvokeCallback(typeof(RawRollHook))]
#endif
        static int OnRoll(IntPtr context, ref DcRollInfo roll)
        {
            var world = (DcWorld)GCHandle.FromIntPtr(context).Target;
            try { return world.CallHook(roll); }
            catch (Exception failure) { return world.Postpone(failure, 0); }
        }

#if ENABLE_IL2CPP
        [AOT.MonoPInvokeCallback(typeof(RawMitigationHook))]
#endif
        static int OnMitigation(IntPtr context, ref DcHitRaw hit, int status, int amount)
        {
            var world = (DcWorld)GCHandle.FromIntPtr(context).Target;
            try { return world.CallHook(DcHit.FromRaw(ref hit), status, amount); }
            catch (Exception failure) { return world.Postpone(failure, amount); }
        }

        // Once a hook has failed, the rest of that call goes on without hooks.
        int CallHook(DcRollInfo roll) => hookFailure != null ? 0 : rollHook(roll);
        int CallHook(DcHit hit, int status, int amount) =>
            hookFailure != null ? amount : mitigationHook(hit, status, amount);

        int Postpone(Exception failure, int answer)
        {
            hookFailure = ExceptionDispatchInfo.Capture(failure);
            return answer;
        }

        // What a call gave. Until here the world cannot be collected, nor its memory freed.
        T Kept<T>(T result)
        {
            ExceptionDispatchInfo failure = hookFailure;
            hookFailure = null;
            failure?.Throw();
            GC.KeepAlive(this);
            return result;
        }

        void Check(DcError error, [CallerMemberName] string call = "")
        {
            if (Kept(error) != DcError.Ok)
                throw new DcException(error, $"{call}: {Explain(error, call)}");
        }

        // Some calls can say more about an error than its usual words do.
        string Explain(DcError error, string call)
        {
            if (call == nameof(LoadActor) && error == DcError.State)
                return "the bytes are from this world's future, so AdvanceTo the server's time first";
            if (call == nameof(LoadActor) && error == DcError.Name)
                return "the bytes use a name that this world lacks, so MirrorRules or ApplyRules first";
            if ((call == nameof(StartRevive) || call == nameof(StartTimedRevive)) && error == DcError.State)
                return "this revive cannot start now, and ReviveRefusal says why";
            return Describe(DcNames.Error, (int)error);
        }

        bool Try(DcError error, [CallerMemberName] string call = "")
        {
            if (error != DcError.State && error != DcError.Actor)
                Check(error, call);
            return Kept(error) == DcError.Ok;
        }

        static ref byte Start(ArraySegment<byte> bytes)
        {
            if (bytes.Count == 0)
                throw new DcException(DcError.Snapshot, "there are no bytes");
            return ref bytes.Array[bytes.Offset];
        }

        static readonly byte[] noRoom = new byte[1];

        static ref byte Room(ArraySegment<byte> buffer)
        {
            if (buffer.Count == 0)
                return ref noRoom[0];
            return ref buffer.Array[buffer.Offset];
        }

        // Saves twice: to learn the size, and then to fill an array of that size.
        static byte[] Written(Func<ArraySegment<byte>, int> save, [CallerMemberName] string call = "")
        {
            var bytes = new byte[save(default(ArraySegment<byte>))];
            if (bytes.Length == 0)
                throw new DcException(DcError.Actor, $"{call}: there is no such actor, or no such detail");
            save(new ArraySegment<byte>(bytes));
            return bytes;
        }

        T Read<T>(IntPtr at) where T : struct => Kept(DcMemory<T>.Read(at));

        // The answer to a question about an actor. C gives null both for a stale handle and for any
        // other bad argument.
        T Read<T>(IntPtr at, DcActor actor, [CallerMemberName] string call = "") where T : struct
        {
            DcActorInfo info;
            if (at == IntPtr.Zero)
                Check(TryGetActor(actor, out info) ? DcError.Argument : DcError.Actor, call);
            return Read<T>(at);
        }

        bool TryRead<T>(IntPtr at, out T found) where T : struct
        {
            found = at == IntPtr.Zero ? default(T) : Read<T>(at);
            return at != IntPtr.Zero;
        }
    }

    /// <summary>Set the cause, the target, and whatever else you need. It starts as a harmful direct
    /// hit with no amount.</summary>
    [StructLayout(LayoutKind.Auto)]
    public partial struct DcHit
    {
        /// <summary>Replaces the mode's self row, if it is set.</summary>
        public int? SelfPercent;
        /// <summary>Each is rolled against its chance. Start each from AfflictionOf.</summary>
        public DcAffliction[] Statuses;
        /// <summary>In percent, one for each of Statuses; null for 100.</summary>
        public int[] Strengths;
        /// <summary>Statuses that it removes, before all else that it does.</summary>
        public int[] Cures;

        internal DcHitRaw ToRaw(ref DcPins pins)
        {
            DcHitRaw raw;
            DcNative.dc_hit_init(out raw, DcMemory<DcHitRaw>.Size);
            Give(ref raw);
            raw.SelfPercent = SelfPercent ?? Dc.None;
            raw.StatusCount = Statuses?.Length ?? 0;
            raw.CureCount = Cures?.Length ?? 0;
            if (Strengths != null && Strengths.Length != raw.StatusCount)
                throw new DcException(DcError.Argument, "Strengths must be as long as Statuses");
            raw.statuses = pins.Add(Statuses);
            raw.strengths = pins.Add(Strengths);
            raw.cures = pins.Add(Cures);
            return raw;
        }

        internal static DcHit FromRaw(ref DcHitRaw raw)
        {
            var hit = new DcHit { SelfPercent = raw.SelfPercent == Dc.None ? (int?)null : raw.SelfPercent };
            hit.Take(ref raw);
            return hit;
        }
    }

    public partial struct DcStatusDef
    {
        public void AddEffect(DcEffectType type, int id, int value)
        {
            Effects[EffectCount] = new DcEffect { Type = type, Id = id, Value = value };
            EffectCount++;
        }
    }

    public partial struct DcModeDef
    {
        /// <summary>The row for hits on oneself, an ally or a friend.</summary>
        public DcRow this[DcRelation relation, DcKind kind]
        {
            get { return Rows[(int)relation, (int)kind]; }
            set { Rows[(int)relation, (int)kind] = value; }
        }
    }

    public partial struct DcRow
    {
        public DcRow(int damage, int status, int knockback, int edge = Dc.None)
        {
            Damage = damage;
            Status = status;
            Knockback = knockback;
            Edge = edge;
        }
    }

    public partial struct DcEvent
    {
        public override string ToString() =>
            $"{Time} ms: {Type} on {Target} by {Cause.Instigator}, amount {Amount}, reason {Reason}, flags {Flags}";
    }

    public partial struct DcActorInfo
    {
        public override string ToString() =>
            $"{Id}: {State}, HP {Hp}, team {Team}, falls {Falls}, revivers {ReviverCount}";
    }

    public partial struct DcVerdict
    {
        public override string ToString() => Status == Dc.None ? $"{Answer}" : $"{Answer} by status {Status}";
    }

    /// <summary>For foreach, which makes no garbage with it, and for LINQ.</summary>
    public struct DcEvents : IEnumerable<DcEvent>, IEnumerator<DcEvent>
    {
        readonly DcWorld world;
        DcEvent current;

        internal DcEvents(DcWorld world) : this() { this.world = world; }
        public DcEvent Current => current;
        public bool MoveNext() => world.TryNextEvent(out current);
        public DcEvents GetEnumerator() => this;
        public void Dispose() { }

        IEnumerator<DcEvent> IEnumerable<DcEvent>.GetEnumerator() => this;
        System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => this;
        object System.Collections.IEnumerator.Current => Current;
        void System.Collections.IEnumerator.Reset() { throw new NotSupportedException(); }
    }

    /// <summary>For foreach, which makes no garbage with it, and for LINQ.</summary>
    public struct DcActors : IEnumerable<DcActor>, IEnumerator<DcActor>
    {
        readonly DcWorld world;
        readonly bool changed;

        internal DcActors(DcWorld world, bool changed) : this()
        {
            this.world = world;
            this.changed = changed;
        }

        public DcActor Current { get; private set; }
        public bool MoveNext() =>
            (Current = changed ? world.NextChanged() : world.NextActor(Current)) != DcActor.Nobody;
        public DcActors GetEnumerator() => this;
        public void Dispose() { }

        IEnumerator<DcActor> IEnumerable<DcActor>.GetEnumerator() => this;
        System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => this;
        object System.Collections.IEnumerator.Current => Current;
        void System.Collections.IEnumerator.Reset() { throw new NotSupportedException(); }
    }

    // Frees a world once, even if it was never disposed, and never during a call.
    sealed class DcHandle : SafeHandle
    {
        GCHandle owner;

        public DcHandle(IntPtr world, DcWorld owner) : base(IntPtr.Zero, true)
        {
            if (world == IntPtr.Zero)
                throw new OutOfMemoryException();
            this.owner = GCHandle.Alloc(owner, GCHandleType.Weak);
            SetHandle(world);
        }

        public IntPtr Context => GCHandle.ToIntPtr(owner);
        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            DcNative.dc_world_free(handle);
            owner.Free();
            return true;
        }
    }

    // Arrays that must stay where they are during a call.
    struct DcPins
    {
        List<GCHandle> pins;

        public IntPtr Add(Array array)
        {
            if (array == null || array.Length == 0)
                return IntPtr.Zero;
            pins = pins ?? new List<GCHandle>();
            pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return pins[pins.Count - 1].AddrOfPinnedObject();
        }

        public void Free() { pins?.ForEach(pin => pin.Free()); }
    }

    // Copies a struct out of the library. Marshal.PtrToStructure would make garbage each time.
    static class DcMemory<T> where T : struct
    {
        public static readonly UIntPtr Size = (UIntPtr)Marshal.SizeOf<T>();
        [ThreadStatic] static byte[] bytes;
        [ThreadStatic] static T[] copy;

        public static T Read(IntPtr at)
        {
            if (at == IntPtr.Zero)
                throw new DcException(DcError.Argument, "an argument is out of range");
            bytes = bytes ?? new byte[(int)Size];
            Marshal.Copy(at, bytes, 0, bytes.Length);
            return From(bytes);
        }

        public static T From(byte[] source)
        {
            copy = copy ?? new T[1];
            GCHandle pin = GCHandle.Alloc(copy, GCHandleType.Pinned);
            Marshal.Copy(source, 0, pin.AddrOfPinnedObject(), (int)Size);
            pin.Free();
            return copy[0];
        }
    }

    // The library's text is UTF-8, and ends with a zero.
    static class DcText
    {
        public static string At(IntPtr at) => at == IntPtr.Zero ? null : Marshal.PtrToStringUTF8(at);

        public static string Decode<T>(T text) where T : struct
        {
            GCHandle pin = GCHandle.Alloc(new[] { text, default(T) }, GCHandleType.Pinned);
            try { return At(pin.AddrOfPinnedObject()); }
            finally { pin.Free(); }
        }

        public static T Encode<T>(string text) where T : struct
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text ?? "");
            int size = (int)DcMemory<T>.Size;
            if (bytes.Length >= size)
                throw new DcException(DcError.Argument, $"'{text}' is longer than {size - 1} bytes");
            Array.Resize(ref bytes, size);
            return DcMemory<T>.From(bytes);
        }
    }

    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    struct DcText32
    {
        ulong a, b, c, d;

        public static implicit operator DcText32(string text) => DcText.Encode<DcText32>(text);
        public static implicit operator string(DcText32 text) => DcText.Decode(text);
    }

    [StructLayout(LayoutKind.Sequential)]
    struct DcText128
    {
        DcText32 a, b, c, d;

        public static implicit operator DcText128(string text) => DcText.Encode<DcText128>(text);
        public static implicit operator string(DcText128 text) => DcText.Decode(text);
    }
}

// The rest is made from dangerclose.h 1.2.0.
namespace DangerClose
{
    public sealed partial class DcWorld
    {
        /// <summary>How many names a set has.</summary>
        public int Count(DcNames names)
        {
            return DcNative.dc_count(handle, names);
        }

        /// <summary>The id of a name, a status's alias or a setting's Creation Kit name; otherwise
        /// Dc.None. `shrink`, `imp`, `freezing`, `regenerate` and `instant_death` find presets too,
        /// but only until a status takes such a name or alias for itself.</summary>
        public int Find(DcNames names, string name)
        {
            return DcNative.dc_find(handle, names, name);
        }

        /// <summary>An id's name, such as "blocked_friendly", and a line that explains it.
        /// Statuses, modes, settings, errors, status flags, warnings and offences have such a line.
        /// Both are "" when there is none, never null.</summary>
        public string Name(DcNames names, int id)
        {
            return Kept(DcText.At(DcNative.dc_name(handle, names, id)));
        }

        /// <summary>An id's name, such as "blocked_friendly", and a line that explains it.
        /// Statuses, modes, settings, errors, status flags, warnings and offences have such a line.
        /// Both are "" when there is none, never null.</summary>
        public string Describe(DcNames names, int id)
        {
            return Kept(DcText.At(DcNative.dc_describe(handle, names, id)));
        }

        /// <summary>Adds a role, element, attribute, purpose or tag, or finds it if it is there. A
        /// new attribute's base is 0 for everyone. Errors: LIMIT, MEMORY.</summary>
        public int AddName(DcNames names, string name)
        {
            int id;
            Check(DcNative.dc_add_name(handle, names, name, out id));
            return id;
        }

        /// <summary>Makes `scratch` the same as `world`, handles included, to try things out on. It
        /// keeps its own allocator, hooks and DcDice, and is left with no events. Copying into the
        /// same scratch world again allocates nothing unless `world` has grown, and skips the
        /// definitions unless they have changed. The random stream is copied too: call Seed or
        /// SetDice on a copy that must not foretell it. Errors: MEMORY.</summary>
        public void CopyFrom(DcWorld world)
        {
            Check(DcNative.dc_world_copy(handle, world.handle));
        }

        /// <summary>Gives the world's snapshot. The bytes are the same on every machine. They hold
        /// the rules and a checksum, but no hook and no unread event.</summary>
        public byte[] Save()
        {
            return Written(buffer => Save(buffer));
        }

        /// <summary>Returns the size of the world's snapshot, and writes it if `buffer` has room.
        /// The bytes are the same on every machine. They hold the rules and a checksum, but no hook
        /// and no unread event.</summary>
        public int Save(ArraySegment<byte> buffer)
        {
            return (int)DcNative.dc_world_save(handle, ref Room(buffer), (UIntPtr)buffer.Count);
        }

        /// <summary>Replaces the world, as CopyFrom would, by a snapshot of this or any earlier
        /// release. The bytes need not be trusted. Errors: SNAPSHOT, VERSION, MEMORY.</summary>
        public void Load(ArraySegment<byte> bytes)
        {
            Check(DcNative.dc_world_load(handle, ref Start(bytes), (UIntPtr)bytes.Count));
        }

        /// <summary>Takes the settings, the mode and the definitions from a snapshot, such as one
        /// that `dangerclose rules --format snapshot` writes, into a world in play. They are
        /// matched by name, so ids stay, and so does whatever the snapshot does not name. Errors:
        /// SNAPSHOT, VERSION, NAME, LIMIT, MEMORY.</summary>
        public void ApplyRules(ArraySegment<byte> bytes)
        {
            Check(DcNative.dc_apply_rules(handle, ref Start(bytes), (UIntPtr)bytes.Count));
        }

        /// <summary>A hash of all that a snapshot holds, and one of the settings, mode and
        /// definitions alone. They are the same on every machine, but may change with the
        /// release.</summary>
        public ulong Hash()
        {
            return DcNative.dc_world_hash(handle);
        }

        /// <summary>A hash of all that a snapshot holds, and one of the settings, mode and
        /// definitions alone. They are the same on every machine, but may change with the
        /// release.</summary>
        public ulong RulesHash()
        {
            return DcNative.dc_rules_hash(handle);
        }

        /// <summary>null if the world keeps its invariants, as it should after every call;
        /// otherwise a line that says which is broken. It is for tests, and takes time in
        /// proportion to the world. A hook gets null.</summary>
        public string CheckWorld()
        {
            return Kept(DcText.At(DcNative.dc_check_world(handle)));
        }

        /// <summary>The world's clock, which starts at 0.</summary>
        public long Now { get { return DcNative.dc_now(handle); } }

        /// <summary>Runs the clock. Any split of a span into steps gives the same world and the
        /// same events. Errors: MEMORY; LIMIT past Dc.MaxTime, or when more than Dc.MaxTicks ticks
        /// would fall due beyond each dose's first (take shorter steps).</summary>
        public void Advance(long span)
        {
            Check(DcNative.dc_advance(handle, span));
        }

        /// <summary>When the clock will next cause something (a tick, an expiry, the end of a
        /// revive or of a bleed-out), always later than now; or Dc.Forever.</summary>
        public long NextDeadline { get { return DcNative.dc_next_deadline(handle); } }

        /// <summary>Restarts the world's random stream.</summary>
        public void Seed(ulong seed)
        {
            DcNative.dc_seed(handle, seed);
        }

        /// <summary>For a copy on which a host looks ahead. Unless the dice are rolled, neither the
        /// hook nor the stream is asked, and each roll that could have gone either way emits
        /// DcEventType.Supposed. With no memory for that event, Roll gives 0 and RollHit false.
        /// Like a hook, this is in no snapshot, and stays when the world is loaded or copied
        /// into.</summary>
        public void SetDice(DcDice dice)
        {
            Check(DcNative.dc_set_dice(handle, dice));
        }

        /// <summary>A host's own roll, from 1 to `sides`. `chance` and `source` are only passed to
        /// the hook.</summary>
        public int Roll(int purpose, int sides, int chance, DcActor source)
        {
            return Kept(DcNative.dc_roll(handle, purpose, sides, chance, source));
        }

        /// <summary>A host's own roll, from 1 to `sides`. `chance` and `source` are only passed to
        /// the hook.</summary>
        public int Roll(string purpose, int sides, int chance, DcActor source) =>
            Roll(Id(DcNames.Purpose, purpose), sides, chance, source);

        /// <summary>A new value holds from now on. Timers that are already running keep their
        /// end.</summary>
        public long GetSetting(DcSetting setting)
        {
            return DcNative.dc_get_setting(handle, setting);
        }

        /// <summary>Gives a mode's definition; for Dc.None, a nameless one that is 100
        /// throughout.</summary>
        public DcModeDef GetModeDef(int mode)
        {
            DcModeDef def;
            Check(DcNative.dc_get_mode_def(handle, mode, out def, DcMemory<DcModeDef>.Size));
            return def;
        }

        /// <summary>Gives a mode's definition; for Dc.None, a nameless one that is 100
        /// throughout.</summary>
        public DcModeDef GetModeDef(string mode) =>
            GetModeDef(Id(DcNames.Mode, mode));

        /// <summary>Adds a mode, or replaces the one of that name, which keeps its id. Errors:
        /// LIMIT, MEMORY.</summary>
        public int DefineMode(DcModeDef def)
        {
            def.size = DcMemory<DcModeDef>.Size;
            int mode;
            Check(DcNative.dc_define_mode(handle, ref def, out mode));
            return mode;
        }

        /// <summary>The mode in force; at first `siege`. A change applies to the next hit or
        /// tick.</summary>
        public int GetMode()
        {
            return DcNative.dc_get_mode(handle);
        }

        /// <summary>The mode in force; at first `siege`. A change applies to the next hit or
        /// tick.</summary>
        public void SetMode(int mode)
        {
            Check(DcNative.dc_set_mode(handle, mode));
        }

        /// <summary>The mode in force; at first `siege`. A change applies to the next hit or
        /// tick.</summary>
        public void SetMode(string mode) =>
            SetMode(Id(DcNames.Mode, mode));

        /// <summary>Gives one team a mode of its own for the hits that its members make; with
        /// Dc.None it follows the world's again. TeamMode gives the one that applies. Errors:
        /// MEMORY.</summary>
        public void SetTeamMode(int team, int mode)
        {
            Check(DcNative.dc_set_team_mode(handle, team, mode));
        }

        /// <summary>Gives one team a mode of its own for the hits that its members make; with
        /// Dc.None it follows the world's again. TeamMode gives the one that applies. Errors:
        /// MEMORY.</summary>
        public void SetTeamMode(int team, string mode) =>
            SetTeamMode(team, Id(DcNames.Mode, mode));

        /// <summary>Gives one team a mode of its own for the hits that its members make; with
        /// Dc.None it follows the world's again. TeamMode gives the one that applies. Errors:
        /// MEMORY.</summary>
        public int TeamMode(int team)
        {
            return DcNative.dc_team_mode(handle, team);
        }

        /// <summary>The row that a mode applies to such a hit on such a target, with its edge
        /// filled in. It is 100 throughout for neutrals and hostiles, and 0 throughout for bad
        /// arguments.</summary>
        public DcRow Policy(int mode, DcRelation relation, DcKind kind, int role)
        {
            return DcNative.dc_policy(handle, mode, relation, kind, role);
        }

        /// <summary>The row that a mode applies to such a hit on such a target, with its edge
        /// filled in. It is 100 throughout for neutrals and hostiles, and 0 throughout for bad
        /// arguments.</summary>
        public DcRow Policy(string mode, DcRelation relation, DcKind kind, string role) =>
            Policy(Id(DcNames.Mode, mode), relation, kind, Id(DcNames.Role, role));

        /// <summary>The DcWarningFlags bits for what is likely to annoy players in a mode, under
        /// the world's settings.</summary>
        public DcWarningFlags CheckMode(int mode)
        {
            return DcNative.dc_check_mode(handle, mode);
        }

        /// <summary>The DcWarningFlags bits for what is likely to annoy players in a mode, under
        /// the world's settings.</summary>
        public DcWarningFlags CheckMode(string mode) =>
            CheckMode(Id(DcNames.Mode, mode));

        /// <summary>Adds an actor with attack 10, accuracy 100, sight 10, move and attack times of
        /// 500, and 0 in the other attributes. Errors: ACTOR (the owner), LIMIT, MEMORY.</summary>
        public DcActor AddActor(DcActorDef def)
        {
            def.size = DcMemory<DcActorDef>.Size;
            DcActor actor;
            Check(DcNative.dc_add_actor(handle, ref def, out actor));
            return actor;
        }

        /// <summary>Removes an actor, alive or dead, and cancels its revive. Its causes stay valid,
        /// and its pets keep its team and grudges as their own. Errors: MEMORY.</summary>
        public void RemoveActor(DcActor actor)
        {
            Check(DcNative.dc_remove_actor(handle, actor));
        }

        /// <summary>Whether an actor could come to someone's aid: it is up, it is no summon, and no
        /// endless status keeps it from acting. risky_guard asks this of a player's allies. Ask it
        /// to decide a defeat.</summary>
        public bool IsStanding(DcActor actor)
        {
            return DcNative.dc_is_standing(handle, actor);
        }

        /// <summary>An actor's state. It is a copy: ask again to see a change.</summary>
        public DcActorInfo GetActor(DcActor actor)
        {
            return Read<DcActorInfo>(DcNative.dc_get_actor(handle, actor), actor);
        }

        /// <summary>As GetActor, but false if an actor is gone.</summary>
        public bool TryGetActor(DcActor actor, out DcActorInfo found)
        {
            return TryRead(DcNative.dc_get_actor(handle, actor), out found);
        }

        /// <summary>Walks all the actors: start from DcActor.Nobody, and stop at it. `after` may
        /// have been removed.</summary>
        public DcActor NextActor(DcActor after)
        {
            return DcNative.dc_next_actor(handle, after);
        }

        /// <summary>Walks the pets that an actor owns directly, in the same way; but `after` must
        /// still be one.</summary>
        public DcActor NextPet(DcActor owner, DcActor after)
        {
            return DcNative.dc_next_pet(handle, owner, after);
        }

        /// <summary>Turns the given DcActorFlags bits on or off.</summary>
        public void SetFlags(DcActor actor, DcActorFlags flags, bool on)
        {
            Check(DcNative.dc_set_flags(handle, actor, flags, on));
        }

        /// <summary>Change the role and the host's own word that the actor was added
        /// with.</summary>
        public void SetRole(DcActor actor, int role)
        {
            Check(DcNative.dc_set_role(handle, actor, role));
        }

        /// <summary>Change the role and the host's own word that the actor was added
        /// with.</summary>
        public void SetRole(DcActor actor, string role) =>
            SetRole(actor, Id(DcNames.Role, role));

        /// <summary>Change the role and the host's own word that the actor was added
        /// with.</summary>
        public void SetUser(DcActor actor, ulong user)
        {
            Check(DcNative.dc_set_user(handle, actor, user));
        }

        /// <summary>Sets HP and shield with no event; use a hit to wound or heal. `hp` is at least
        /// 1 and is clamped to max HP. Either may be Dc.None. Errors: STATE unless the actor is
        /// up.</summary>
        public void SetVitals(DcActor actor, int hp, int shield)
        {
            Check(DcNative.dc_set_vitals(handle, actor, hp, shield));
        }

        /// <summary>As SetVitals, but false if an actor is gone or in no state for it.</summary>
        public bool TrySetVitals(DcActor actor, int hp, int shield)
        {
            return Try(DcNative.dc_set_vitals(handle, actor, hp, shield));
        }

        /// <summary>Traits are kept uncapped, within Dc.MaxAmount either way, so that gear can be
        /// added and taken off in any order. Errors: MEMORY; LIMIT for too many status
        /// attacks.</summary>
        public int GetTrait(DcActor actor, DcTrait trait, int id)
        {
            return DcNative.dc_get_trait(handle, actor, trait, id);
        }

        /// <summary>Traits are kept uncapped, within Dc.MaxAmount either way, so that gear can be
        /// added and taken off in any order. Errors: MEMORY; LIMIT for too many status
        /// attacks.</summary>
        public void SetTrait(DcActor actor, DcTrait trait, int id, int value)
        {
            Check(DcNative.dc_set_trait(handle, actor, trait, id, value));
        }

        /// <summary>Traits are kept uncapped, within Dc.MaxAmount either way, so that gear can be
        /// added and taken off in any order. Errors: MEMORY; LIMIT for too many status
        /// attacks.</summary>
        public void AddTrait(DcActor actor, DcTrait trait, int id, int change)
        {
            Check(DcNative.dc_add_trait(handle, actor, trait, id, change));
        }

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int Attribute(DcActor actor, int attribute)
        {
            return DcNative.dc_attribute(handle, actor, attribute);
        }

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int Attribute(DcActor actor, string attribute) =>
            Attribute(actor, Id(DcNames.Attribute, attribute));

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int Resistance(DcActor actor, int status)
        {
            return DcNative.dc_resistance(handle, actor, status);
        }

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int Resistance(DcActor actor, string status) =>
            Resistance(actor, Id(DcNames.Status, status));

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int ElementFactor(DcActor actor, int element)
        {
            return DcNative.dc_element_factor(handle, actor, element);
        }

        /// <summary>The values in force, statuses included. A resistance is 0 to 100; a factor is
        /// 100 for normal.</summary>
        public int ElementFactor(DcActor actor, string element) =>
            ElementFactor(actor, Id(DcNames.Element, element));

        /// <summary>0 when the timer is not running.</summary>
        public long TimeLeft(DcActor actor, DcTimer timer)
        {
            return DcNative.dc_time_left(handle, actor, timer);
        }

        /// <summary>Invulnerable for `span` from now, whatever it had before: 0 ends it, Dc.Forever
        /// is allowed.</summary>
        public void SetInvulnerable(DcActor actor, long span)
        {
            Check(DcNative.dc_set_invulnerable(handle, actor, span));
        }

        /// <summary>Makes two different teams friends, neutral or hostile, both ways. Teams are
        /// hostile until this is called. Errors: MEMORY.</summary>
        public void SetTeamRelation(int team, int other, DcRelation relation)
        {
            Check(DcNative.dc_set_team_relation(handle, team, other, relation));
        }

        /// <summary>Makes two different teams friends, neutral or hostile, both ways. Teams are
        /// hostile until this is called. Errors: MEMORY.</summary>
        public DcRelation TeamRelation(int team, int other)
        {
            return DcNative.dc_team_relation(handle, team, other);
        }

        /// <summary>Replaces the relations and the modes of all teams by another world's, as for a
        /// client's mirror. Modes are matched by name. Errors: NAME if this world lacks one,
        /// MEMORY.</summary>
        public void CopyTeams(DcWorld from)
        {
            Check(DcNative.dc_copy_teams(handle, from.handle));
        }

        /// <summary>Moves an actor and its pets to a team; grudges stay. A pet that is moved leaves
        /// its owner.</summary>
        public void SetTeam(DcActor actor, int team)
        {
            Check(DcNative.dc_set_team(handle, actor, team));
        }

        /// <summary>With DcActor.Nobody the pet stays on its present team. Errors: ARGUMENT for a
        /// circle of owners, LIMIT for a chain longer than Dc.MaxOwners.</summary>
        public void SetOwner(DcActor actor, DcActor owner)
        {
            Check(DcNative.dc_set_owner(handle, actor, owner));
        }

        /// <summary>Hostile if either holds a grudge against the other's team, and otherwise the
        /// relation of their teams. The answer is the same both ways.</summary>
        public DcRelation RelationOf(DcActor actor, DcActor other)
        {
            return DcNative.dc_relation_of(handle, actor, other);
        }

        /// <summary>Whether an actor, or an owner of it, holds a grudge against a team; with
        /// Dc.None, against any.</summary>
        public bool HasGrudge(DcActor actor, int team)
        {
            return DcNative.dc_has_grudge(handle, actor, team);
        }

        /// <summary>The cause of what `instigator`, or DcActor.Environment, launches now, with
        /// action 0. `source` may be null, and is cut to fit. A stale handle gives a cause that
        /// every call refuses.</summary>
        public DcCause CauseOf(DcActor instigator, string source = null)
        {
            return DcNative.dc_cause_of(handle, instigator, source);
        }

        /// <summary>An id for DcCause.action, counting from 1. Taking one changes the world, so for
        /// a forecast use any id that is not in use, such as UINT64_MAX.</summary>
        public ulong NewAction()
        {
            return Kept(DcNative.dc_new_action(handle));
        }

        /// <summary>What `target` is to a cause's instigator. Once that is removed, its team at
        /// launch decides. To the action that turned it hostile, a target stays what it
        /// was.</summary>
        public DcRelation CauseRelation(DcCause cause, DcActor target)
        {
            return DcNative.dc_cause_relation(handle, ref cause, target);
        }

        /// <summary>Gives a status's definition; for Dc.None, a nameless debuff that lasts 10 s,
        /// refreshes and does nothing.</summary>
        public DcStatusDef GetStatusDef(int status)
        {
            DcStatusDef def;
            Check(DcNative.dc_get_status_def(handle, status, out def, DcMemory<DcStatusDef>.Size));
            return def;
        }

        /// <summary>Gives a status's definition; for Dc.None, a nameless debuff that lasts 10 s,
        /// refreshes and does nothing.</summary>
        public DcStatusDef GetStatusDef(string status) =>
            GetStatusDef(Id(DcNames.Status, status));

        /// <summary>Adds a status, or replaces the one of that name, which keeps its id. An effect
        /// may name the new status itself, whose id will be Count. Instances that exist keep their
        /// times and doses and take on the rest. Errors: NAME, LIMIT, MEMORY.</summary>
        public int DefineStatus(DcStatusDef def)
        {
            def.size = DcMemory<DcStatusDef>.Size;
            int status;
            Check(DcNative.dc_define_status(handle, ref def, out status));
            return status;
        }

        /// <summary>Applies a status with no policy, gate, roll or offence; immunity, stacking and
        /// the guard on risky statuses apply. A refusal is an event and the result, not an error.
        /// Errors: MEMORY.</summary>
        public DcReason Afflict(DcActor target, DcCause cause, DcAffliction affliction)
        {
            DcReason refusal;
            Check(DcNative.dc_afflict(handle, target, ref cause, ref affliction, out refusal));
            return refusal;
        }

        /// <summary>As Afflict, with the status's effects and shield scaled to `strength` percent,
        /// from 1 to Dc.MaxPercent. Errors: MEMORY.</summary>
        public DcReason AfflictScaled(DcActor target, DcCause cause, DcAffliction affliction, int strength)
        {
            DcReason refusal;
            Check(DcNative.dc_afflict_scaled(handle, target, ref cause, ref affliction, strength, out refusal));
            return refusal;
        }

        /// <summary>Removes every instance, and grants immunity for a span, which may be 0 or
        /// Dc.Forever. Errors: MEMORY.</summary>
        public void Cure(DcActor target, int status, long immunity = 0)
        {
            Check(DcNative.dc_cure(handle, target, status, immunity));
        }

        /// <summary>Removes every instance, and grants immunity for a span, which may be 0 or
        /// Dc.Forever. Errors: MEMORY.</summary>
        public void Cure(DcActor target, string status, long immunity = 0) =>
            Cure(target, Id(DcNames.Status, status), immunity);

        /// <summary>As Cure, for every status that has any of these tags, given as in DcStatusDef.
        /// Errors: MEMORY.</summary>
        public void CureTagged(DcActor target, ulong tags, long immunity = 0)
        {
            Check(DcNative.dc_cure_tagged(handle, target, tags, immunity));
        }

        /// <summary>Removes the instances that have this key and this instigator. null and
        /// DcActor.Nobody match any, and so does a status of Dc.None. Errors: MEMORY.</summary>
        public void CureMatching(DcActor target, int status, string key, DcActor instigator)
        {
            Check(DcNative.dc_cure_matching(handle, target, status, key, instigator));
        }

        /// <summary>Removes the instances that have this key and this instigator. null and
        /// DcActor.Nobody match any, and so does a status of Dc.None. Errors: MEMORY.</summary>
        public void CureMatching(DcActor target, string status, string key, DcActor instigator) =>
            CureMatching(target, Id(DcNames.Status, status), key, instigator);

        /// <summary>Removes one instance, numbered as for ViewStatus. Errors: MEMORY.</summary>
        public void CureInstance(DcActor target, int index)
        {
            Check(DcNative.dc_cure_instance(handle, target, index));
        }

        /// <summary>How many instances, inactive ones included.</summary>
        public int HasStatus(DcActor actor, int status)
        {
            return DcNative.dc_has_status(handle, actor, status);
        }

        /// <summary>How many instances, inactive ones included.</summary>
        public int HasStatus(DcActor actor, string status) =>
            HasStatus(actor, Id(DcNames.Status, status));

        /// <summary>How long a cure or a lockout still keeps the status off; 0 if neither
        /// does.</summary>
        public long ImmunityLeft(DcActor actor, int status)
        {
            return DcNative.dc_immunity_left(handle, actor, status);
        }

        /// <summary>How long a cure or a lockout still keeps the status off; 0 if neither
        /// does.</summary>
        public long ImmunityLeft(DcActor actor, string status) =>
            ImmunityLeft(actor, Id(DcNames.Status, status));

        /// <summary>An actor's instance number `index`, from 0 in the order applied; false past the
        /// last.</summary>
        public bool ViewStatus(DcActor actor, int index, out DcStatusView view)
        {
            return DcNative.dc_view_status(handle, actor, index, out view, DcMemory<DcStatusView>.Size);
        }

        /// <summary>An actor's instance number `index`, from 0 in the order applied; false past the
        /// last.</summary>
        public bool InspectStatus(DcActor actor, int index, out DcStatusState state)
        {
            return DcNative.dc_inspect_status(handle, actor, index, out state, DcMemory<DcStatusState>.Size);
        }

        /// <summary>Call Attempt once before each act: it counts steps, spends what the next attack
        /// spends, and takes a reviver out of its revive if it moves, attacks, casts or can only
        /// wait. A downed actor that moves cancels its revive. Ask gives the same verdict with no
        /// effect. `ability` names the act for cooldowns and specials, and may be null. Errors:
        /// ACTOR, ARGUMENT.</summary>
        public DcVerdict Attempt(DcActor actor, DcAct act, string ability = null)
        {
            return Read<DcVerdict>(DcNative.dc_attempt(handle, actor, act, ability), actor);
        }

        /// <summary>Call Attempt once before each act: it counts steps, spends what the next attack
        /// spends, and takes a reviver out of its revive if it moves, attacks, casts or can only
        /// wait. A downed actor that moves cancels its revive. Ask gives the same verdict with no
        /// effect. `ability` names the act for cooldowns and specials, and may be null. Errors:
        /// ACTOR, ARGUMENT.</summary>
        public DcVerdict Ask(DcActor actor, DcAct act, string ability = null)
        {
            return Read<DcVerdict>(DcNative.dc_ask(handle, actor, act, ability), actor);
        }

        /// <summary>The chance in percent that an aimed attack with a verdict's accuracy lands, and
        /// the roll.</summary>
        public int HitChance(int accuracy, DcActor target)
        {
            return DcNative.dc_hit_chance(handle, accuracy, target);
        }

        /// <summary>The chance in percent that an aimed attack with a verdict's accuracy lands, and
        /// the roll.</summary>
        public bool RollHit(DcActor attacker, int accuracy, DcActor target)
        {
            return Kept(DcNative.dc_roll_hit(handle, attacker, accuracy, target));
        }

        /// <summary>Whether a chain may jump to `target`, and whether a pierce strikes it or passes
        /// through: false for the dead, and for a friendly (or the instigator) whose direct row
        /// does no damage.</summary>
        public bool MayStrike(DcCause cause, DcActor target)
        {
            return DcNative.dc_may_strike(handle, ref cause, target);
        }

        /// <summary>Runs one actor's ticks and expiries for `span`, which may be Dc.Forever, or
        /// until it falls, and then undoes them. Nothing fells one who is not up. Errors: MEMORY;
        /// LIMIT past Dc.MaxTicks ticks.</summary>
        public DcPrognosis ForecastStatuses(DcActor actor, long span)
        {
            IntPtr prognosis;
            Check(DcNative.dc_forecast_statuses(handle, actor, span, out prognosis));
            return Read<DcPrognosis>(prognosis);
        }

        /// <summary>Ending combat starts the grace; for an actor who is not in combat it does
        /// nothing.</summary>
        public void SetCombat(DcActor actor, bool fighting)
        {
            Check(DcNative.dc_set_combat(handle, actor, fighting));
        }

        /// <summary>The Creation Kit's GetFriendHit: how many of a player's hits the victim still
        /// holds against it. `allowed` is how many it would forgive now: 0 unless it is a friend or
        /// ally.</summary>
        public int FriendHits(DcActor victim, DcActor player, out int allowed)
        {
            return DcNative.dc_friend_hits(handle, victim, player, out allowed);
        }

        /// <summary>How `victim` would take a blow by `cause` that harmed it now and did not kill
        /// it. Whether a given hit gets that far is for Forecast to say.</summary>
        public DcReaction ReactionTo(DcCause cause, DcActor victim)
        {
            return DcNative.dc_reaction_to(handle, ref cause, victim);
        }

        /// <summary>How long until the oldest of those hits is forgotten; 0 if there is
        /// none.</summary>
        public long ForgetsIn(DcActor victim, DcActor player)
        {
            return DcNative.dc_forgets_in(handle, victim, player);
        }

        /// <summary>Drops an actor's grudge against a team, and that of any owner whose grudge it
        /// shares. Errors: STATE if there is none, MEMORY.</summary>
        public void MakeAmends(DcActor actor, int team)
        {
            Check(DcNative.dc_make_amends(handle, actor, team));
        }

        /// <summary>As MakeAmends, but false if an actor is gone or in no state for it.</summary>
        public bool TryMakeAmends(DcActor actor, int team)
        {
            return Try(DcNative.dc_make_amends(handle, actor, team));
        }

        /// <summary>Reports that `witness` saw a death by `cause` that was `wrongful`. It is an
        /// offence if the cause is a player's and to blame, and the witness is a neutral or friend
        /// who is up. Errors: MEMORY.</summary>
        public void Witness(DcActor witness, DcCause cause)
        {
            Check(DcNative.dc_witness(handle, witness, ref cause));
        }

        /// <summary>Starts a revive, which Advance completes, or joins one. The target may be the
        /// reviver itself if self_revive_time is set. Errors: MEMORY; STATE, for which
        /// ReviveRefusal has the reason.</summary>
        public void StartRevive(DcActor reviver, DcActor target)
        {
            Check(DcNative.dc_start_revive(handle, reviver, target));
        }

        /// <summary>As StartRevive, but false if an actor is gone or in no state for it.</summary>
        public bool TryStartRevive(DcActor reviver, DcActor target)
        {
            return Try(DcNative.dc_start_revive(handle, reviver, target));
        }

        /// <summary>As StartRevive, by a reviver who alone would take `span`, from 1 to Dc.MaxSpan:
        /// a medic, or a kit. The target may be the reviver itself whatever the settings say.
        /// Errors: MEMORY; STATE, for which ReviveRefusal has the reason.</summary>
        public void StartTimedRevive(DcActor reviver, DcActor target, long span)
        {
            Check(DcNative.dc_start_timed_revive(handle, reviver, target, span));
        }

        /// <summary>As StartTimedRevive, but false if an actor is gone or in no state for
        /// it.</summary>
        public bool TryStartTimedRevive(DcActor reviver, DcActor target, long span)
        {
            return Try(DcNative.dc_start_timed_revive(handle, reviver, target, span));
        }

        /// <summary>Why StartRevive would refuse now; DcReason.None if not. The first that fits is
        /// given: NOT_DOWNED, UNABLE, DUPLICATE (it is at it already), OCCUPIED, CAP,
        /// NO_SELF_REVIVE.</summary>
        public DcReason ReviveRefusal(DcActor reviver, DcActor target)
        {
            return DcNative.dc_revive_refusal(handle, reviver, target);
        }

        /// <summary>A reviver leaves its revive, which goes on if it has others; the downed ends it
        /// for them all. Errors: STATE if `actor` is in no revive, MEMORY.</summary>
        public void CancelRevive(DcActor actor)
        {
            Check(DcNative.dc_cancel_revive(handle, actor));
        }

        /// <summary>As CancelRevive, but false if an actor is gone or in no state for it.</summary>
        public bool TryCancelRevive(DcActor actor)
        {
            return Try(DcNative.dc_cancel_revive(handle, actor));
        }

        /// <summary>Who is reviving the downed, from 0 in the order in which they started;
        /// DcActor.Nobody past the last. A mirror may lack such an actor.</summary>
        public DcActor Reviver(DcActor downed, int index)
        {
            return DcNative.dc_reviver(handle, downed, index);
        }

        /// <summary>How much of the revive that an actor is in has been done, from 0 to 99
        /// percent.</summary>
        public int ReviveProgress(DcActor actor)
        {
            return DcNative.dc_revive_progress(handle, actor);
        }

        /// <summary>Stands the downed up at once, as a finished revive would. `reviver` gets the
        /// credit, and may be DcActor.Environment. Errors: STATE unless the target is downed,
        /// MEMORY.</summary>
        public void Revive(DcActor reviver, DcActor target)
        {
            Check(DcNative.dc_revive(handle, reviver, target));
        }

        /// <summary>As Revive, but false if an actor is gone or in no state for it.</summary>
        public bool TryRevive(DcActor reviver, DcActor target)
        {
            return Try(DcNative.dc_revive(handle, reviver, target));
        }

        /// <summary>As Revive, with `percent` of its max HP, from 1 to 100, in place of revive_hp.
        /// Errors: STATE unless the target is downed, MEMORY.</summary>
        public void ReviveWith(DcActor reviver, DcActor target, int percent)
        {
            Check(DcNative.dc_revive_with(handle, reviver, target, percent));
        }

        /// <summary>As ReviveWith, but false if an actor is gone or in no state for it.</summary>
        public bool TryReviveWith(DcActor reviver, DcActor target, int percent)
        {
            return Try(DcNative.dc_revive_with(handle, reviver, target, percent));
        }

        /// <summary>Sets an actor's count of falls, as for a rest or a medkit. A running bleed-out
        /// keeps its end.</summary>
        public void SetFalls(DcActor actor, int falls)
        {
            Check(DcNative.dc_set_falls(handle, actor, falls));
        }

        /// <summary>Kills outright, whatever the policy, the gates or a status would say: a kill
        /// plane, an admin's command. It is scored as any kill is. Errors: STATE if it is dead
        /// already, MEMORY.</summary>
        public void Kill(DcActor target, DcCause cause)
        {
            Check(DcNative.dc_kill(handle, target, ref cause));
        }

        /// <summary>As Kill, but false if an actor is gone or in no state for it.</summary>
        public bool TryKill(DcActor target, DcCause cause)
        {
            return Try(DcNative.dc_kill(handle, target, ref cause));
        }

        /// <summary>Stands an actor up from any state, under the same handle, with full HP and no
        /// status, fall or recap. Its score, strikes and grudges stay, and what it launched is
        /// still its own. Errors: MEMORY.</summary>
        public void Respawn(DcActor actor)
        {
            Check(DcNative.dc_respawn(handle, actor));
        }

        /// <summary>An actor's recent wounds, 0 being the latest; false past the last.</summary>
        public bool TryRecap(DcActor actor, int index, out DcWound found)
        {
            return TryRead(DcNative.dc_recap(handle, actor, index), out found);
        }

        /// <summary>Whether it would be wrongful for `cause` to fell `target` now, as its event
        /// would say.</summary>
        public bool IsWrongful(DcCause cause, DcActor target)
        {
            return DcNative.dc_is_wrongful(handle, ref cause, target);
        }

        /// <summary>Sets an actor's strikes back to 0.</summary>
        public void ClearStrikes(DcActor actor)
        {
            Check(DcNative.dc_clear_strikes(handle, actor));
        }

        /// <summary>The oldest unread event; false if there is none. Events wait until they are
        /// read. A host can answer one with more hits.</summary>
        public bool TryNextEvent(out DcEvent found)
        {
            return TryRead(DcNative.dc_next_event(handle), out found);
        }

        /// <summary>Gives an actor's bytes. For a client, a removed actor's bytes say that it is
        /// gone. Otherwise a stale handle is an error.</summary>
        public byte[] SaveActor(DcActor actor, DcDetail detail)
        {
            return Written(buffer => SaveActor(actor, detail, buffer));
        }

        /// <summary>Returns the size of an actor's bytes, and writes them if `buffer` has room. For
        /// a client, a removed actor's bytes say that it is gone. Otherwise a stale handle gives
        /// 0.</summary>
        public int SaveActor(DcActor actor, DcDetail detail, ArraySegment<byte> buffer)
        {
            return (int)DcNative.dc_actor_save(handle, actor, detail, ref Room(buffer), (UIntPtr)buffer.Count);
        }

        /// <summary>Reads such bytes, which need not be trusted. They must have the detail that is
        /// asked for, and this world must know the statuses and other names that the actor uses,
        /// under any ids. WHOLE adds a new actor, whose timers go on from this world's clock. What
        /// ties it to the old world is dropped: its owner, a revive, counted hits, and who is
        /// behind its statuses. CLIENT mirrors the actor under the server's handle, adding,
        /// replacing or removing it. Advance the clock to the server's first, and give one actor's
        /// bytes in the order written. Actors may come in any order: an owner or reviver is linked
        /// for as long as the mirror has it. Errors: SNAPSHOT, VERSION, LIMIT, MEMORY; NAME if this
        /// world lacks a name. For a client also STATE if the bytes are from its future.</summary>
        public DcActor LoadActor(ArraySegment<byte> bytes, DcDetail detail)
        {
            DcActor actor;
            Check(DcNative.dc_actor_load(handle, ref Start(bytes), (UIntPtr)bytes.Count, detail, out actor));
            return actor;
        }

        /// <summary>An actor that has been added, changed or removed since this call last gave it;
        /// DcActor.Nobody when there is none. Owners come before their pets, and revivers before
        /// their patients. Time that merely passes is no change. A removed actor is left out if a
        /// new one has taken its place, since that one's bytes remove it too. After a load, all
        /// that exist have changed.</summary>
        public DcActor NextChanged()
        {
            return Kept(DcNative.dc_next_changed(handle));
        }
    }

    public static partial class Dc
    {
        /// <summary>The release of this header. Version gives the library's, in the form of
        /// Dc.Version.</summary>
        public const int VersionMajor = 1;
        /// <summary>The release of this header. Version gives the library's, in the form of
        /// Dc.Version.</summary>
        public const int VersionMinor = 2;
        /// <summary>The release of this header. Version gives the library's, in the form of
        /// Dc.Version.</summary>
        public const int VersionPatch = 0;
        /// <summary>The release of this header. Version gives the library's, in the form of
        /// Dc.Version.</summary>
        public const int HeaderVersion = 10200;
        /// <summary>no id, or "leave it as it is"</summary>
        public const int None = -1;
        /// <summary>a span that never ends, or a time that never comes</summary>
        public const long Forever = 9223372036854775807;
        /// <summary>with the terminating zero</summary>
        public const int NameSize = 32;
        /// <summary>a one-line description, likewise</summary>
        public const int TextSize = 128;
        /// <summary>HP, damage, traits; results saturate here</summary>
        public const int MaxAmount = 1000000000;
        /// <summary>a policy row's; also the size of a status's effect</summary>
        public const int MaxPercent = 1000;
        /// <summary>distances and radii, in any unit</summary>
        public const int MaxDistance = 10000000;
        /// <summary>a duration or period: 31 years</summary>
        public const long MaxSpan = 1000000000000;
        /// <summary>the clock</summary>
        public const long MaxTime = 1000000000000000;
        /// <summary>in one dose, and in one Advance</summary>
        public const int MaxTicks = 1000000;
        /// <summary>in one world</summary>
        public const int MaxActors = 1000000;
        /// <summary>above one pet: its owner, that one's owner, and so on</summary>
        public const int MaxOwners = 8;
        /// <summary>statuses on one actor</summary>
        public const int MaxInstances = 256;
        /// <summary>statuses, modes, roles, elements and purposes, each</summary>
        public const int MaxNames = 256;
        /// <summary>in one world, the built-in ones included</summary>
        public const int MaxAttributes = 24;
        /// <summary>in one world</summary>
        public const int MaxTags = 64;
        /// <summary>of one downed actor</summary>
        public const int MaxRevivers = 4;
        /// <summary>on one hit; an actor may have as many status attacks besides</summary>
        public const int MaxHitStatuses = 8;
        /// <summary>an allowance of this or more never runs out</summary>
        public const int UnlimitedHits = 1000;
        /// <summary>how many kinds there are</summary>
        public const int Kinds = 4;
        /// <summary>self, ally and friend have rows</summary>
        public const int ShieldedRelations = 3;
        /// <summary>roles with rows of their own, in one mode</summary>
        public const int MaxRoleRows = 8;
        /// <summary>of one status</summary>
        public const int MaxEffects = 16;
        /// <summary>of one status</summary>
        public const int MaxAliases = 6;
        /// <summary>an accuracy that cannot miss</summary>
        public const int SureHit = 2147483647;
        /// <summary>how many steps there are</summary>
        public const int Stages = 8;

        /// <summary>The release of this header. Version gives the library's, in the form of
        /// Dc.Version.</summary>
        public static int Version { get { return DcNative.dc_version(); } }

        /// <summary>Scales as the rules do: to the nearest whole number, halves up, and to 0 only
        /// by 0 percent. Negative arguments count as 0.</summary>
        public static int Scale(int amount, int percent)
        {
            return DcNative.dc_scale(amount, percent);
        }

        /// <summary>A setting's name, unit, default and range.</summary>
        public static DcSettingInfo AboutSetting(DcSetting setting)
        {
            return DcMemory<DcSettingInfo>.Read(DcNative.dc_about_setting(setting));
        }

        /// <summary>An affliction that is sure to land, and takes all else from the status's
        /// definition.</summary>
        public static DcAffliction AfflictionOf(int status)
        {
            return DcNative.dc_affliction_of(status);
        }
    }

    public enum DcError
    {
        /// <summary>success</summary>
        Ok = 0,
        /// <summary>a number, id, name or struct size is out of range</summary>
        Argument = 1,
        /// <summary>no such actor</summary>
        Actor = 2,
        /// <summary>the actor is in no state for this</summary>
        State = 3,
        /// <summary>the allocator failed</summary>
        Memory = 4,
        /// <summary>past one of the DC_MAX limits on how many there may be</summary>
        Limit = 5,
        /// <summary>the name or alias belongs to something else</summary>
        Name = 6,
        /// <summary>not a snapshot, or a damaged one</summary>
        Snapshot = 7,
        /// <summary>a snapshot from a later release</summary>
        Version = 8,
        /// <summary>a hook tried to change its own world</summary>
        Busy = 9,
    }

    /// <summary>Sets of names. Each has the ids 0 to Count - 1; an enum's ids are its
    /// values.</summary>
    public enum DcNames
    {
        /// <summary>added by DefineStatus</summary>
        Status = 0,
        /// <summary>added by DefineMode</summary>
        Mode = 1,
        /// <summary>added by AddName, as the next three are</summary>
        Role = 2,
        /// <summary>of hits and ticks</summary>
        Element = 3,
        /// <summary>of actors</summary>
        Attribute = 4,
        /// <summary>of rolls</summary>
        Purpose = 5,
        /// <summary>DcSetting</summary>
        Setting = 6,
        /// <summary>DcUnit</summary>
        Unit = 7,
        /// <summary>DcError</summary>
        Error = 8,
        /// <summary>DcRelation</summary>
        Relation = 9,
        /// <summary>DcKind</summary>
        Kind = 10,
        /// <summary>DcState</summary>
        State = 11,
        /// <summary>DcEventType</summary>
        Event = 12,
        /// <summary>DcReason</summary>
        Reason = 13,
        /// <summary>DcReaction</summary>
        Reaction = 14,
        /// <summary>DcStage</summary>
        Stage = 15,
        /// <summary>DcAct</summary>
        Act = 16,
        /// <summary>DcAnswer</summary>
        Answer = 17,
        /// <summary>DcStatusType</summary>
        StatusType = 18,
        /// <summary>DcStacking</summary>
        Stacking = 19,
        /// <summary>DcEffectType</summary>
        Effect = 20,
        /// <summary>the DcStatusFlags flags; the id is the number of the bit</summary>
        StatusFlag = 21,
        /// <summary>the DcWarningFlags flags, likewise</summary>
        Warning = 22,
        /// <summary>DcOffence</summary>
        Offence = 23,
        /// <summary>of statuses; added by AddName</summary>
        Tag = 24,
    }

    /// <summary>Roles: a mode may give each its own rows. Being a pet comes from an owner, not
    /// from the role.</summary>
    public static class DcRole
    {
        public const int None = 0;
        public const int Medic = 1;
        public const int Pet = 2;
        public const int Summon = 3;
    }

    /// <summary>Elements: a hit of one is scaled by the target's weakness or resistance to
    /// it.</summary>
    public static class DcElement
    {
        public const int None = 0;
        public const int Fire = 1;
        public const int Ice = 2;
        public const int Lightning = 3;
    }

    /// <summary>What a roll decides: whether a status lands, or whether an aimed attack
    /// does.</summary>
    public static class DcPurpose
    {
        public const int Status = 0;
        public const int Hit = 1;
    }

    /// <summary>Attributes. Statuses modify them all, but the host must apply those marked "for
    /// the host".</summary>
    public static class DcAttribute
    {
        /// <summary>for the host; its modifiers give a verdict's attack_percent</summary>
        public const int Attack = 0;
        /// <summary>subtracted from a physical direct or splash hit</summary>
        public const int Defense = 1;
        /// <summary>subtracted from a magic one</summary>
        public const int MagicDefense = 2;
        /// <summary>the chance in percent that an aimed attack lands, before evasion</summary>
        public const int Accuracy = 3;
        /// <summary>subtracted from an attacker's accuracy</summary>
        public const int Evasion = 4;
        /// <summary>the most HP that the actor can have</summary>
        public const int MaxHp = 5;
        /// <summary>for the host: how far the actor sees</summary>
        public const int Sight = 6;
        /// <summary>for the host: how long a step takes</summary>
        public const int MoveTime = 7;
        /// <summary>for the host: how long an attack takes</summary>
        public const int AttackTime = 8;
    }

    /// <summary>How a world's rolls come out.</summary>
    public enum DcDice
    {
        /// <summary>by the hook or the random stream; the default</summary>
        Rolled = 0,
        /// <summary>always 1, so whatever can succeed does</summary>
        Succeed = 1,
        /// <summary>always the highest, so whatever can fail does, in a forecast too</summary>
        Fail = 2,
    }

    public enum DcSetting
    {
        /// <summary>how long a friend or ally remembers a hit</summary>
        FriendHitTimer = 0,
        /// <summary>a hit sooner than this after the last is not counted</summary>
        FriendHitGap = 1,
        /// <summary>how many hits a friend forgives in combat</summary>
        FriendHitsInCombat = 2,
        /// <summary>and out of combat</summary>
        FriendHitsOutOfCombat = 3,
        /// <summary>how many hits an ally forgives in combat</summary>
        AllyHitsInCombat = 4,
        /// <summary>and out of combat</summary>
        AllyHitsOutOfCombat = 5,
        /// <summary>how long combat still counts after it ends</summary>
        CombatGrace = 6,
        /// <summary>a blast's strength at its rim, in percent</summary>
        SplashEdge = 7,
        /// <summary>how long the downed take to die</summary>
        Bleedout = 8,
        /// <summary>what each damaging hit takes off that time</summary>
        BleedoutPerHit = 9,
        /// <summary>how long a revive takes</summary>
        ReviveTime = 10,
        /// <summary>how long it is safe from friendly splash and pushes</summary>
        ReviveBubble = 11,
        /// <summary>the percentage of max HP that a revive gives</summary>
        ReviveHp = 12,
        /// <summary>how long nothing can harm the revived</summary>
        ReviveInvulnerability = 13,
        /// <summary>how many strikes emit DcEventType.StrikeLimit</summary>
        StrikeLimit = 14,
        /// <summary>how many wounds Recap keeps for each actor</summary>
        RecapWounds = 15,
        /// <summary>the immunity that DcStatusFlags.Lockout gives</summary>
        LockoutImmunity = 16,
        /// <summary>whether DcStatusFlags.Risky has any effect</summary>
        RiskyGuard = 17,
        /// <summary>the lowest sum of one attribute's modifiers</summary>
        ModifierFloor = 18,
        /// <summary>the least that HitChance gives</summary>
        MinHitChance = 19,
        /// <summary>the most that it gives, Dc.SureHit aside</summary>
        MaxHitChance = 20,
        /// <summary>whether a player's help or revive ends a grudge</summary>
        AidMakesAmends = 21,
        /// <summary>whether the policy's fractions of HP add up</summary>
        CarryFractions = 22,
        /// <summary>whether a pet's wrongful kill counts against its owner</summary>
        OwnersAnswer = 23,
        /// <summary>the fall that kills outright; 0 for none</summary>
        FallLimit = 24,
        /// <summary>what each earlier fall takes off the bleed-out</summary>
        BleedoutPerFall = 25,
        /// <summary>what each point of damage to the downed takes off it</summary>
        BleedoutPerDamage = 26,
        /// <summary>how many may revive one actor together</summary>
        MaxRevivers = 27,
        /// <summary>the percentage that each after the first adds</summary>
        ExtraReviverSpeed = 28,
        /// <summary>how long the downed take to revive themselves; 0 for never</summary>
        SelfReviveTime = 29,
        /// <summary>whether the downed may move and travel</summary>
        DownedMayMove = 30,
        /// <summary>whether they may attack physically</summary>
        DownedMayAttack = 31,
        /// <summary>whether they may use spells and abilities</summary>
        DownedMayCast = 32,
        /// <summary>whether they may do DcAct.Other, but for a revive</summary>
        DownedMayUse = 33,
        /// <summary>whether the downed are safe from friendlies' hits</summary>
        SpareDowned = 34,
    }

    /// <summary>What a setting's value is: a plain number, milliseconds, a percentage, or 0 and
    /// 1 for off and on.</summary>
    public enum DcUnit
    {
        Count = 0,
        Time = 1,
        Percent = 2,
        Switch = 3,
    }

    /// <summary>Frozen. What a target is to an instigator. Allies and friends are
    /// "friendlies".</summary>
    public enum DcRelation
    {
        /// <summary>the instigator itself</summary>
        Self = 0,
        /// <summary>on the same team</summary>
        Ally = 1,
        /// <summary>on a friendly team</summary>
        Friend = 2,
        /// <summary>on a neutral team: no policy protects it, and it forgives nothing</summary>
        Neutral = 3,
        /// <summary>on a hostile team, or one of the two holds a grudge</summary>
        Hostile = 4,
        /// <summary>the environment, or no such actor</summary>
        None = 5,
    }

    /// <summary>Frozen.</summary>
    public enum DcKind
    {
        /// <summary>aimed at one target: a blow, a shot, a bolt</summary>
        Direct = 0,
        /// <summary>an area: a blast, a cone</summary>
        Splash = 1,
        /// <summary>damage over time: ticks of statuses and zones</summary>
        Dot = 2,
        /// <summary>collisions, falls, drowning</summary>
        Displacement = 3,
    }

    [Flags] public enum DcWarningFlags : uint
    {
        None = 0,
        /// <summary>a row pushes friendlies that it does not hurt</summary>
        PushWithoutDamage = 1,
        /// <summary>a row afflicts friendlies that it does not hurt</summary>
        StatusWithoutDamage = 2,
        /// <summary>splash hurts allies, and revive_bubble is 0</summary>
        SplashWithoutBubble = 4,
    }

    /// <summary>Up: it has HP. Downed: at 0 HP and bleeding out, but it can be revived. Dead:
    /// until Respawn.</summary>
    public enum DcState
    {
        Up = 0,
        Downed = 1,
        Dead = 2,
    }

    [Flags] public enum DcActorFlags : uint
    {
        None = 0,
        /// <summary>its hits can offend, and it never takes offence itself</summary>
        Player = 1,
        /// <summary>at 0 HP it is downed, not killed</summary>
        Revivable = 2,
        /// <summary>as a friend or ally, it never takes offence</summary>
        IgnoresFriendlyHits = 4,
        /// <summary>aid does not end its grudges</summary>
        Unforgiving = 8,
    }

    /// <summary>What an actor has from nature and gear, before any status.</summary>
    public enum DcTrait
    {
        /// <summary>by attribute: the base. Below 0 it counts as 0; max HP as 1</summary>
        Attribute = 0,
        /// <summary>by element: percent, + for a weakness and - for a resistance</summary>
        Element = 1,
        /// <summary>by status: percent</summary>
        Resistance = 2,
        /// <summary>by status: the chance that its direct physical hits inflict it</summary>
        StatusAttack = 3,
        /// <summary>by tag: percent, against every status that has it</summary>
        TagResistance = 4,
    }

    public enum DcTimer
    {
        /// <summary>until the downed dies; it stands still during a revive</summary>
        Bleedout = 0,
        /// <summary>until the revive is done; ask of the reviver or the downed</summary>
        Revive = 1,
        /// <summary>until the revive's bubble ends; likewise</summary>
        Bubble = 2,
        /// <summary>until it can be harmed again</summary>
        Invulnerable = 3,
        /// <summary>Dc.Forever in combat, then the grace, then 0</summary>
        Combat = 4,
        /// <summary>the whole bleed-out if it fell now; 0 if that fall would kill it</summary>
        NextBleedout = 5,
    }

    [Flags] public enum DcCauseFlags : uint
    {
        None = 0,
        /// <summary>launched by a player who is nobody's pet</summary>
        Player = 1,
        /// <summary>credited, but no offence: reflected, or made while confused</summary>
        Blameless = 2,
    }

    public enum DcStatusType
    {
        /// <summary>a dose: it heals `amount` in all, by `step` each `every`</summary>
        HealOverTime = 0,
        /// <summary>a dose that damages</summary>
        DamageOverTime = 1,
        /// <summary>good for its bearer; this and the next two only inform the host</summary>
        Buff = 2,
        /// <summary>bad for its bearer</summary>
        Debuff = 3,
        /// <summary>both</summary>
        Mixed = 4,
        /// <summary>forbids the act that its key names</summary>
        Cooldown = 5,
        /// <summary>its key says what the bearer is drawn as</summary>
        Outfit = 6,
    }

    public enum DcStacking
    {
        /// <summary>the second is dropped</summary>
        Ignore = 0,
        /// <summary>the one that ends later wins</summary>
        Refresh = 1,
        /// <summary>side by side, up to the cap</summary>
        Stack = 2,
        /// <summary>one is active: the fastest dose, or else the first; up to the cap</summary>
        Queue = 3,
        /// <summary>its time or dose is added to what is left, up to `cap` times its own</summary>
        Extend = 4,
        /// <summary>the faster dose wins, then the greater strength, then the later end</summary>
        Strongest = 5,
    }

    /// <summary>What an actor may attempt.</summary>
    public enum DcAct
    {
        /// <summary>one step</summary>
        Move = 0,
        /// <summary>physical: a blow, a shot, a throw</summary>
        Attack = 1,
        /// <summary>a spell that is no attack</summary>
        Cast = 2,
        /// <summary>a spell that is one</summary>
        SpellAttack = 3,
        /// <summary>a skill that is neither an attack nor a spell</summary>
        Ability = 4,
        /// <summary>using an item, talking, reviving</summary>
        Other = 5,
        /// <summary>doing nothing; no preset forbids it, and the downed may</summary>
        Wait = 6,
        /// <summary>setting out on many moves at one command</summary>
        Travel = 7,
        /// <summary>forbidden unless a status allows it by name</summary>
        Special = 8,
    }

    /// <summary>What a status does besides its effects. The bearer is the actor that has
    /// it.</summary>
    [Flags] public enum DcStatusFlags : uint
    {
        None = 0,
        /// <summary>refused on a player who has no ally standing</summary>
        Risky = 1,
        /// <summary>when it ends, brief immunity to all with this flag</summary>
        Lockout = 2,
        /// <summary>instances with different keys stack separately</summary>
        Keyed = 4,
        /// <summary>the policy can stop it, but not change its duration</summary>
        Unscaled = 8,
        /// <summary>never expires, whatever duration it is given</summary>
        UntilCured = 16,
        /// <summary>direct or splash damage ends it</summary>
        EndsOnBlow = 32,
        /// <summary>the bearer's next attack ends it</summary>
        EndsOnAttack = 64,
        /// <summary>a tick that heals nothing ends every instance</summary>
        EndsWhenFull = 128,
        /// <summary>a player's moves are reversed, and travel forbidden</summary>
        Reverses = 256,
        /// <summary>an NPC's attempts get DcAnswer.Random</summary>
        Randomizes = 512,
        /// <summary>attempts get DcAnswer.Forced; travel is forbidden</summary>
        Forces = 1024,
        /// <summary>unless self-inflicted, the bearer's hits offend nobody</summary>
        Excuses = 2048,
        /// <summary>allows the DcAct.Special that its key names</summary>
        Allows = 4096,
        /// <summary>its DcEventType.StatusOn has `costs_turn`</summary>
        CostsTurn = 8192,
        /// <summary>the bearer's verdicts have Dc.SureHit</summary>
        SureHit = 16384,
        /// <summary>healing hits harm the bearer; ticks still heal</summary>
        InvertsHealing = 32768,
        /// <summary>direct magic returns to its caster</summary>
        Reflects = 65536,
        /// <summary>takes all HP when it lands, and does not stay</summary>
        KnocksOut = 131072,
        /// <summary>takes all HP when it expires, as a dot hit</summary>
        KnocksOutOnExpiry = 262144,
        /// <summary>stays at 0 HP, and runs on; death still ends it</summary>
        OutlastsDowning = 524288,
        /// <summary>a dose's amount and step are percent of max HP</summary>
        ShareOfMaxHp = 1048576,
    }

    /// <summary>An attribute is its base plus the points, scaled by the percentages, unless a
    /// status sets it.</summary>
    public enum DcEffectType
    {
        /// <summary>changes the attribute `id` by `value` percent</summary>
        Attribute = 0,
        /// <summary>adds to the factor for the element `id`: + is a weakness</summary>
        Element = 1,
        /// <summary>adds to the resistance to the status `id`</summary>
        Resistance = 2,
        /// <summary>the status `id` cannot be applied; `value` is unused</summary>
        Prevents = 3,
        /// <summary>adds `value` to the attribute `id`</summary>
        Adds = 4,
        /// <summary>makes the attribute `id` exactly `value`; of several, the last applied
        /// wins</summary>
        Sets = 5,
        /// <summary>adds to the resistance to every status with the tag `id`</summary>
        TagResistance = 6,
        /// <summary>no status with the tag `id` can be applied; `value` is unused</summary>
        PreventsTag = 7,
    }

    /// <summary>Why something did not land, or why it ended.</summary>
    public enum DcReason
    {
        /// <summary>nothing was in the way</summary>
        None = 0,
        /// <summary>the mode's row left nothing, or the mode protects a reviver</summary>
        Policy = 1,
        /// <summary>the target is downed</summary>
        Downed = 2,
        /// <summary>the target is in a revive's bubble</summary>
        ReviveBubble = 3,
        /// <summary>the target cannot be harmed</summary>
        Invulnerable = 4,
        /// <summary>the hit's distance is beyond its radius</summary>
        OutOfRange = 5,
        /// <summary>the target is dead</summary>
        Dead = 6,
        /// <summary>the roll failed</summary>
        Resisted = 7,
        /// <summary>by a cure, a lockout or another status</summary>
        Immune = 8,
        /// <summary>the actor has it already, and stacking keeps the old one</summary>
        Duplicate = 9,
        /// <summary>the actor has as many instances as it may</summary>
        Cap = 10,
        /// <summary>see DcStatusFlags.Risky</summary>
        Risky = 11,
        /// <summary>its time or dose ran out; also a death by bleeding out</summary>
        Expired = 12,
        /// <summary>by a cure</summary>
        Cured = 13,
        /// <summary>used up: by an attack, as a shield, by raising, or at full HP</summary>
        Spent = 14,
        /// <summary>by a damaging hit; also the death of the downed by one</summary>
        Damage = 15,
        /// <summary>the reviver was pushed</summary>
        Push = 16,
        /// <summary>by the host, or by what the reviver did or can no longer do</summary>
        Cancelled = 17,
        /// <summary>the target is up, dead or gone</summary>
        NotDowned = 18,
        /// <summary>the reviver is not up, or a status keeps it from acting</summary>
        Unable = 19,
        /// <summary>it is reviving someone else</summary>
        Occupied = 20,
        /// <summary>it is the target, and self_revive_time is 0</summary>
        NoSelfRevive = 21,
    }

    public enum DcAnswer
    {
        /// <summary>the act goes ahead as intended</summary>
        Allowed = 0,
        /// <summary>nothing happens, and nothing is spent</summary>
        Forbidden = 1,
        /// <summary>the step takes its time and goes nowhere</summary>
        Lost = 2,
        /// <summary>the player moves the opposite way</summary>
        Reversed = 3,
        /// <summary>the host picks the NPC's direction or target at random</summary>
        Random = 4,
        /// <summary>the host makes the actor go for whoever is nearest</summary>
        Forced = 5,
    }

    [Flags] public enum DcHitFlags : uint
    {
        None = 0,
        /// <summary>`amount` heals; no push, policy, gate, mitigation or anger</summary>
        Helpful = 1,
        /// <summary>meets magic defense, may be reflected, and takes no status attacks</summary>
        Magic = 2,
        /// <summary>takes all HP, through any shield, unless it is blocked</summary>
        Lethal = 4,
        /// <summary>the instigator's status attacks are not added to it</summary>
        Bare = 8,
    }

    /// <summary>Frozen. The steps of a trace.</summary>
    public enum DcStage
    {
        /// <summary>the amount as it was handed in</summary>
        Base = 0,
        /// <summary>after the distance from the centre</summary>
        Falloff = 1,
        /// <summary>after the mode's row</summary>
        Policy = 2,
        /// <summary>after the gates: downed, revive bubble, invulnerable</summary>
        Gates = 3,
        /// <summary>after the element's factor; this and the next two are mitigation</summary>
        Element = 4,
        /// <summary>after defense or magic defense</summary>
        Defense = 5,
        /// <summary>after the shield has absorbed its share</summary>
        Shield = 6,
        /// <summary>HP lost or gained</summary>
        Applied = 7,
    }

    public enum DcReaction
    {
        /// <summary>the hit was no offence</summary>
        None = 0,
        /// <summary>an offence within the allowance</summary>
        Forgives = 1,
        /// <summary>an offence past it: the victim now holds a grudge</summary>
        TurnsHostile = 2,
    }

    /// <summary>Whether a hit was an offence, and if not, why not. Of several reasons the first
    /// is given.</summary>
    public enum DcOffence
    {
        /// <summary>nothing harmful landed</summary>
        None = 0,
        /// <summary>it adds to the victim's count</summary>
        Counted = 1,
        /// <summary>within friend_hit_gap of the last, so the count stays</summary>
        TooSoon = 2,
        /// <summary>the allowance has no limit</summary>
        Unlimited = 3,
        /// <summary>the target is an enemy or the instigator, or there is no instigator</summary>
        NoTrust = 4,
        /// <summary>the instigator is no player, or is a pet</summary>
        ByNpc = 5,
        /// <summary>see DcCauseFlags.Blameless</summary>
        Blameless = 6,
        /// <summary>damage over time</summary>
        Dot = 7,
        /// <summary>healing that did harm</summary>
        MeantWell = 8,
        /// <summary>the target is a player</summary>
        OnPlayer = 9,
        /// <summary>the hit killed it</summary>
        OnDead = 10,
        /// <summary>see DcActorFlags.IgnoresFriendlyHits</summary>
        Ignored = 11,
        /// <summary>this action has offended the target already</summary>
        SameAction = 12,
    }

    /// <summary>The comments name the members of DcEvent that each type fills in, besides the
    /// common ones.</summary>
    public enum DcEventType
    {
        /// <summary>amount (HP lost, so 0 if a shield took it all), trace</summary>
        Damage = 0,
        /// <summary>amount (HP gained, never 0), trace</summary>
        Heal = 1,
        /// <summary>amount (the distance): the host moves the target</summary>
        Knockback = 2,
        /// <summary>stopped by a friendly-fire rule: reason, trace</summary>
        BlockedFriendly = 3,
        /// <summary>stopped by invulnerability: reason, trace</summary>
        Blocked = 4,
        /// <summary>status, amount (the chance that it had); also on a refresh</summary>
        StatusOn = 5,
        /// <summary>status, reason, breaker; the cause is the status's own</summary>
        StatusOff = 6,
        /// <summary>status, reason, amount (the chance that it had)</summary>
        StatusRefused = 7,
        /// <summary>an offence: hits, allowed; not if that is unlimited</summary>
        Forgiven = 8,
        /// <summary>one offence too many: hits, allowed</summary>
        TurnedHostile = 9,
        /// <summary>it reached 0 HP, and can be revived: flags</summary>
        Downed = 10,
        /// <summary>flags; after a bleed-out, the cause is that of the downing</summary>
        Killed = 11,
        /// <summary>here and in the next two, the target is the downed</summary>
        ReviveStarted = 12,
        /// <summary>reason, breaker; in all three the cause is the reviver</summary>
        ReviveCancelled = 13,
        /// <summary>amount (its HP)</summary>
        Revived = 14,
        /// <summary>a status stood it up at 0 HP: status, amount (its HP)</summary>
        Raised = 15,
        /// <summary>the target is the reflector; the returning hit's events follow</summary>
        Reflected = 16,
        /// <summary>the target earned one: hits (its strikes), allowed (the limit)</summary>
        Strike = 17,
        /// <summary>likewise, on reaching the limit</summary>
        StrikeLimit = 18,
        /// <summary>it dropped a grudge: amount (the team)</summary>
        Amends = 19,
        /// <summary>amount (its HP)</summary>
        Respawned = 20,
        /// <summary>see SetDice: purpose, status, amount (chance), allowed (sides)</summary>
        Supposed = 21,
    }

    [Flags] public enum DcEventFlags : uint
    {
        None = 0,
        /// <summary>downed or killed, and scored as a team kill</summary>
        TeamKill = 1,
        /// <summary>downed or killed while reviving someone</summary>
        WasReviving = 2,
        /// <summary>killed when already down, so scored before</summary>
        WasDowned = 4,
        /// <summary>the offence came from Witness, not from a hit</summary>
        Witnessed = 8,
        /// <summary>revivable, but killed because it has fallen too often</summary>
        LastFall = 16,
        /// <summary>the roll was supposed to succeed</summary>
        Succeeded = 32,
        /// <summary>this reviver joined or left a revive that others carry on</summary>
        Shared = 64,
    }

    public enum DcDetail
    {
        /// <summary>all of it, to carry it to another level or server</summary>
        Whole = 0,
        /// <summary>what a client may see: no dose, no source and no recap</summary>
        Client = 1,
    }

    public partial struct DcHit
    {
        /// <summary>from CauseOf</summary>
        public DcCause Cause;
        /// <summary>who is hit</summary>
        public DcActor Target;
        /// <summary>with the relation, it selects the mode's row</summary>
        public DcKind Kind;
        /// <summary>DcHitFlags bits</summary>
        public DcHitFlags Flags;
        /// <summary>damage or healing; scale it by the verdict's attack_percent first</summary>
        public int Amount;
        /// <summary>how far it knocks the target back, in the host's unit</summary>
        public int Push;
        /// <summary>from a blast's centre, and its reach; radius 0 for no falloff</summary>
        public int Distance;
        /// <summary>from a blast's centre, and its reach; radius 0 for no falloff</summary>
        public int Radius;
        /// <summary>a DcElement, or one that the host has added</summary>
        public int Element;
        /// <summary>to those, afterwards; may be Dc.Forever</summary>
        public long Immunity;
        /// <summary>the host's own word, such as a body part, for the mitigation hook</summary>
        public int Tag;
        /// <summary>it also cures every status with any of these tags</summary>
        public ulong CureTags;

        void Give(ref DcHitRaw raw)
        {
            raw.Cause = Cause;
            raw.Target = Target;
            raw.Kind = Kind;
            raw.Flags = Flags;
            raw.Amount = Amount;
            raw.Push = Push;
            raw.Distance = Distance;
            raw.Radius = Radius;
            raw.Element = Element;
            raw.Immunity = Immunity;
            raw.Tag = Tag;
            raw.CureTags = CureTags;
        }

        void Take(ref DcHitRaw raw)
        {
            Cause = raw.Cause;
            Target = raw.Target;
            Kind = raw.Kind;
            Flags = raw.Flags;
            Amount = raw.Amount;
            Push = raw.Push;
            Distance = raw.Distance;
            Radius = raw.Radius;
            Element = raw.Element;
            Immunity = raw.Immunity;
            Tag = raw.Tag;
            CureTags = raw.CureTags;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct DcWorldDefRaw
    {
        internal UIntPtr size;
        internal IntPtr allocate;
        internal IntPtr context;
        internal IntPtr rules;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcRollInfo
    {
        /// <summary>a DcPurpose, or one that the host has added</summary>
        public int Purpose;
        /// <summary>the roll is from 1 to this; 100 for the library's own</summary>
        public int Sides;
        /// <summary>it succeeds at or below this</summary>
        public int Chance;
        /// <summary>the one being inflicted, or Dc.None</summary>
        public int Status;
        /// <summary>who attacks, inflicts or rolls</summary>
        public DcActor Source;
        /// <summary>DcActor.Nobody for Roll</summary>
        public DcActor Target;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcSettingInfo
    {
        IntPtr name;
        /// <summary>such as "friend_hit_timer"</summary>
        public string Name => DcText.At(name);
        IntPtr creationKitName;
        /// <summary>its name in Bethesda's Creation Kit, or ""</summary>
        public string CreationKitName => DcText.At(creationKitName);
        IntPtr description;
        /// <summary>one line</summary>
        public string Description => DcText.At(description);
        /// <summary>of the three values below</summary>
        public DcUnit Unit;
        /// <summary>the default, and the range with both ends included</summary>
        public long Initial;
        /// <summary>the default, and the range with both ends included</summary>
        public long Least;
        /// <summary>the default, and the range with both ends included</summary>
        public long Most;
    }

    /// <summary>Frozen. Percentages, from 0 to Dc.MaxPercent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcRow
    {
        /// <summary>scale the amount, a status's duration and the push</summary>
        public int Damage;
        /// <summary>scale the amount, a status's duration and the push</summary>
        public int Status;
        /// <summary>scale the amount, a status's duration and the push</summary>
        public int Knockback;
        /// <summary>a blast's strength at its rim, 0 to 100; Dc.None for the setting's</summary>
        public int Edge;
    }

    /// <summary>Frozen. Replaces the ally and friend rows for a target of this role.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcRoleRows
    {
        /// <summary>any but DcRole.None</summary>
        public int Role;
        /// <summary>by kind</summary>
        public DcRowArray4 Rows;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcModeDef
    {
        internal UIntPtr size;
        DcText32 name;
        /// <summary>what Find knows it by</summary>
        public string Name { get { return name; } set { name = value; } }
        DcText128 description;
        /// <summary>one line; may be empty</summary>
        public string Description { get { return description; } set { description = value; } }
        /// <summary>by relation, then kind</summary>
        public DcRowArray3x4 Rows;
        byte friendliesBreakRevives;
        /// <summary>if not, they cannot interrupt or push a reviver</summary>
        public bool FriendliesBreakRevives { get { return friendliesBreakRevives != 0; } set { friendliesBreakRevives = (byte)(value ? 1 : 0); } }
        /// <summary>each role at most once</summary>
        public DcRolerowsArray8 Roles;
        /// <summary>how many of `roles` are in use</summary>
        public int RoleCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcActorDef
    {
        internal UIntPtr size;
        /// <summary>the host's own word, such as an index; it is saved</summary>
        public ulong User;
        /// <summary>makes it a pet or summon, and `team` is ignored</summary>
        public DcActor Owner;
        /// <summary>any number from 0</summary>
        public int Team;
        /// <summary>a DcRole, or one that the host has added</summary>
        public int Role;
        /// <summary>DcActorFlags bits</summary>
        public DcActorFlags Flags;
        /// <summary>0 for 100</summary>
        public int MaxHp;
        /// <summary>0 for max_hp</summary>
        public int Hp;
        /// <summary>absorbs this much damage before HP is lost</summary>
        public int Shield;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcActorInfo
    {
        /// <summary>its handle</summary>
        public DcActor Id;
        /// <summary>the host's own word</summary>
        public ulong User;
        /// <summary>DcActor.Nobody unless it is a pet or summon</summary>
        public DcActor Owner;
        /// <summary>who is reviving it; of several, the first to start</summary>
        public DcActor Reviver;
        /// <summary>whom it is reviving</summary>
        public DcActor Patient;
        /// <summary>up, downed or dead</summary>
        public DcState State;
        /// <summary>as they are now; max HP is an attribute</summary>
        public int Hp;
        /// <summary>as they are now; max HP is an attribute</summary>
        public int Shield;
        /// <summary>its owner's, if it has one</summary>
        public int Team;
        /// <summary>may select a mode's role rows</summary>
        public int Role;
        /// <summary>DcActorFlags bits</summary>
        public DcActorFlags Flags;
        /// <summary>instances, inactive ones included</summary>
        public int StatusCount;
        /// <summary>those that it owns directly</summary>
        public int PetCount;
        /// <summary>its own, not those that it shares with an owner</summary>
        public int GrudgeCount;
        /// <summary>for felling a friendly, a neutral, or one whom it provoked</summary>
        public int Strikes;
        /// <summary>against hostiles</summary>
        public long Damage;
        /// <summary>against hostiles</summary>
        public long Kills;
        /// <summary>against allies and friends</summary>
        public long TeamDamage;
        /// <summary>against allies and friends</summary>
        public long TeamKills;
        /// <summary>against neutrals</summary>
        public long NeutralDamage;
        /// <summary>against neutrals</summary>
        public long NeutralKills;
        /// <summary>against itself</summary>
        public long SelfDamage;
        /// <summary>its own hits that the policy or a gate stopped</summary>
        public long BlockedHits;
        /// <summary>how often it has been downed since it was added or respawned</summary>
        public int Falls;
        /// <summary>how many are reviving it; a mirror counts those that it lacks too</summary>
        public int ReviverCount;
        /// <summary>what its statuses will absorb, before `shield` does</summary>
        public int StatusShield;
    }

    /// <summary>Frozen. Who is behind a hit. Copy it into fuses, zones and saves: it outlives
    /// the instigator.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcCause
    {
        /// <summary>an actor, or DcActor.Environment</summary>
        public DcActor Instigator;
        /// <summary>the instigator's, if it is a pet or summon</summary>
        public DcActor Owner;
        /// <summary>one action offends a victim once; with 0 each hit is an action of its
        /// own</summary>
        public ulong Action;
        /// <summary>at launch; Dc.None for the environment</summary>
        public int Team;
        /// <summary>DcCauseFlags bits</summary>
        public DcCauseFlags Flags;
        DcText32 source;
        /// <summary>"frag grenade"; may be empty</summary>
        public string Source { get { return source; } set { source = value; } }
    }

    /// <summary>Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcEffect
    {
        /// <summary>what it changes</summary>
        public DcEffectType Type;
        /// <summary>an attribute, element, status or tag, as the type says</summary>
        public int Id;
        /// <summary>within Dc.MaxPercent either way; for points and sets, Dc.MaxAmount</summary>
        public int Value;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcStatusDef
    {
        internal UIntPtr size;
        DcText32 name;
        /// <summary>what Find knows it by</summary>
        public string Name { get { return name; } set { name = value; } }
        DcText128 description;
        /// <summary>one line; may be empty</summary>
        public string Description { get { return description; } set { description = value; } }
        DcText32 overlay;
        /// <summary>for the host's drawing; may be empty</summary>
        public string Overlay { get { return overlay; } set { overlay = value; } }
        DcText32 look;
        /// <summary>what the actor is drawn as; may be empty</summary>
        public string Look { get { return look; } set { look = value; } }
        /// <summary>other names for Find</summary>
        public DcText32Array6 Aliases;
        /// <summary>how many of them are in use</summary>
        public int AliasCount;
        /// <summary>decides whether it is a dose</summary>
        public DcStatusType Type;
        /// <summary>what a second application does</summary>
        public DcStacking Stacking;
        /// <summary>for stack, queue, extend: 1 to Dc.MaxInstances</summary>
        public int Cap;
        /// <summary>the default, from 1 or Dc.Forever; a dose has no use for it</summary>
        public long Duration;
        /// <summary>a dose's default time between ticks, from 1</summary>
        public long Every;
        /// <summary>its default total and the amount of each tick, from 1</summary>
        public int Amount;
        /// <summary>its default total and the amount of each tick, from 1</summary>
        public int Step;
        /// <summary>of its damaging ticks</summary>
        public int Element;
        /// <summary>DcStatusFlags bits</summary>
        public DcStatusFlags Flags;
        /// <summary>1 &lt;&lt; act, for each DcAct that the bearer may not do</summary>
        public DcActs Forbids;
        /// <summary>after this many steps in a row the next is lost; 0 for never</summary>
        public int StumbleAfter;
        /// <summary>at 0 HP the actor stands with this percentage; 0 for never</summary>
        public int RaiseHp;
        /// <summary>how many of `effects` are in use</summary>
        public int EffectCount;
        /// <summary>they hold while an instance is active</summary>
        public DcEffectArray16 Effects;
        /// <summary>UINT64_C(1) &lt;&lt; id, for each of its tags</summary>
        public ulong Tags;
        /// <summary>an instance absorbs this much damage, and then ends</summary>
        public long Shield;
    }

    /// <summary>Frozen. A status to apply. Start from AfflictionOf: a zeroed one never lands on
    /// a hit. A time or part of a dose left at 0 takes the definition's.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcAffliction
    {
        /// <summary>its id</summary>
        public int Status;
        /// <summary>on a hit: percent, 0 for never. Afflict makes no roll</summary>
        public int Chance;
        /// <summary>may be Dc.Forever; it cuts a dose short</summary>
        public long Duration;
        /// <summary>a dose's time between ticks</summary>
        public long Every;
        /// <summary>a dose's total, and the amount of each tick</summary>
        public int Amount;
        /// <summary>a dose's total, and the amount of each tick</summary>
        public int Step;
        DcText32 key;
        /// <summary>the ability of a cooldown or special, an outfit's look; or empty</summary>
        public string Key { get { return key; } set { key = value; } }
    }

    /// <summary>What a client may see. It holds no pointer, so it can be sent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcStatusView
    {
        /// <summary>its id</summary>
        public int Status;
        /// <summary>from its definition, as the name and overlay are</summary>
        public DcStatusType Type;
        /// <summary>or Dc.Forever</summary>
        public long TimeLeft;
        DcText32 name;
        /// <summary>such as "poison"</summary>
        public string Name { get { return name; } set { name = value; } }
        DcText32 affects;
        /// <summary>"hp", an attribute, element or ability; may be empty</summary>
        public string Affects { get { return affects; } set { affects = value; } }
        DcText32 overlay;
        /// <summary>for the host's drawing; may be empty</summary>
        public string Overlay { get { return overlay; } set { overlay = value; } }
        DcText32 look;
        /// <summary>empty unless it changes how the actor is drawn</summary>
        public string Look { get { return look; } set { look = value; } }
    }

    /// <summary>What only the server, or a game with no clients, should see.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcStatusState
    {
        /// <summary>its id</summary>
        public int Status;
        /// <summary>what is left of a dose; 0 for other statuses</summary>
        public int Amount;
        /// <summary>the amount of each tick</summary>
        public int Step;
        byte inactive;
        /// <summary>waiting in a queue</summary>
        public bool Inactive { get { return inactive != 0; } set { inactive = (byte)(value ? 1 : 0); } }
        /// <summary>the time between ticks; 0 unless it is a dose</summary>
        public long Every;
        /// <summary>on the clock, or Dc.Forever</summary>
        public long NextTick;
        /// <summary>until it expires or its dose runs out, or Dc.Forever</summary>
        public long TimeLeft;
        /// <summary>who inflicted it</summary>
        public DcCause Cause;
        DcText32 key;
        /// <summary>the affliction's</summary>
        public string Key { get { return key; } set { key = value; } }
        /// <summary>of its effects, in percent</summary>
        public long Strength;
        /// <summary>what it can still absorb</summary>
        public long Shield;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcVerdict
    {
        /// <summary>what the host must make of the act</summary>
        public DcAnswer Answer;
        /// <summary>what decided it; Dc.None if allowed, not up, or lacking a special</summary>
        public int Status;
        /// <summary>Scale an attack's amount by this</summary>
        public int AttackPercent;
        /// <summary>for RollHit</summary>
        public int Accuracy;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct DcHitRaw
    {
        internal UIntPtr size;
        /// <summary>from CauseOf</summary>
        public DcCause Cause;
        /// <summary>who is hit</summary>
        public DcActor Target;
        /// <summary>with the relation, it selects the mode's row</summary>
        public DcKind Kind;
        /// <summary>DcHitFlags bits</summary>
        public DcHitFlags Flags;
        /// <summary>damage or healing; scale it by the verdict's attack_percent first</summary>
        public int Amount;
        /// <summary>how far it knocks the target back, in the host's unit</summary>
        public int Push;
        /// <summary>from a blast's centre, and its reach; radius 0 for no falloff</summary>
        public int Distance;
        /// <summary>from a blast's centre, and its reach; radius 0 for no falloff</summary>
        public int Radius;
        /// <summary>a DcElement, or one that the host has added</summary>
        public int Element;
        /// <summary>replaces the mode's self row, unless Dc.None</summary>
        public int SelfPercent;
        /// <summary>up to Dc.MaxHitStatuses</summary>
        public int StatusCount;
        internal IntPtr statuses;
        internal IntPtr strengths;
        internal IntPtr cures;
        /// <summary>to those, afterwards; may be Dc.Forever</summary>
        public long Immunity;
        /// <summary>up to Dc.MaxNames</summary>
        public int CureCount;
        /// <summary>the host's own word, such as a body part, for the mitigation hook</summary>
        public int Tag;
        /// <summary>it also cures every status with any of these tags</summary>
        public ulong CureTags;
    }

    /// <summary>Frozen. How a hit came to its result.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcTrace
    {
        /// <summary>after each stage; 0 from where it was stopped</summary>
        public DcIntArray8 Amounts;
        /// <summary>the percentages and the edge that applied</summary>
        public DcRow Row;
        /// <summary>whose row that was; DcRole.None for the relation's</summary>
        public int Role;
        /// <summary>the target's, in percent; 100 for normal</summary>
        public int ElementFactor;
        /// <summary>what stopped the hit, or else what stripped its push</summary>
        public DcReason Gate;
    }

    /// <summary>Frozen. What became of one status on a hit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcStatusResult
    {
        /// <summary>its id</summary>
        public int Status;
        /// <summary>after resistance; 0 if it could not have landed</summary>
        public int Chance;
        /// <summary>DcReason.None if it landed</summary>
        public DcReason Refusal;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcOutcome
    {
        internal IntPtr next;
        /// <summary>the caster, if it was reflected: all below is about it</summary>
        public DcActor Target;
        /// <summary>of the target to the instigator, before it reacted</summary>
        public DcRelation Relation;
        /// <summary>DcReason.None if it got through</summary>
        public DcReason Blocked;
        /// <summary>the amount after each stage</summary>
        public DcTrace Trace;
        /// <summary>HP lost, HP gained, shield lost, distance pushed</summary>
        public int HpLost;
        /// <summary>HP lost, HP gained, shield lost, distance pushed</summary>
        public int Healed;
        /// <summary>HP lost, HP gained, shield lost, distance pushed</summary>
        public int Absorbed;
        /// <summary>HP lost, HP gained, shield lost, distance pushed</summary>
        public int Push;
        /// <summary>the target's, afterwards</summary>
        public DcState State;
        byte felled;
        /// <summary>this hit downed or killed it</summary>
        public bool Felled { get { return felled != 0; } set { felled = (byte)(value ? 1 : 0); } }
        byte raised;
        /// <summary>it reached 0 HP and a status stood it up again</summary>
        public bool Raised { get { return raised != 0; } set { raised = (byte)(value ? 1 : 0); } }
        byte reflected;
        /// <summary>it was sent back to its caster</summary>
        public bool Reflected { get { return reflected != 0; } set { reflected = (byte)(value ? 1 : 0); } }
        byte cancelsRevive;
        /// <summary>it ended a revive that the target was in</summary>
        public bool CancelsRevive { get { return cancelsRevive != 0; } set { cancelsRevive = (byte)(value ? 1 : 0); } }
        /// <summary>how the target took it</summary>
        public DcReaction Reaction;
        /// <summary>with a reaction: the count with this hit, and the allowance</summary>
        public int Hits;
        /// <summary>with a reaction: the count with this hit, and the allowance</summary>
        public int Allowed;
        /// <summary>how many of `statuses` are in use</summary>
        public int StatusCount;
        /// <summary>the hit's own, then status attacks</summary>
        public DcStatusresultArray16 Statuses;
        /// <summary>whether it was one, or why not</summary>
        public DcOffence Offence;
        /// <summary>the DcSetting that `allowed` came from, or Dc.None</summary>
        public int Allowance;
        /// <summary>what the mitigation hook took off; below 0 if it added</summary>
        public int Mitigated;
        /// <summary>how many instances its cures removed</summary>
        public int Cured;
        byte wrongful;
        /// <summary>it felled the target, and that earns a strike</summary>
        public bool Wrongful { get { return wrongful != 0; } set { wrongful = (byte)(value ? 1 : 0); } }
        byte amends;
        /// <summary>it was aid that ended a grudge</summary>
        public bool Amends { get { return amends != 0; } set { amends = (byte)(value ? 1 : 0); } }
        byte harmed;
        /// <summary>damage (even to a shield), a push, a status or a cure landed, and was no
        /// help</summary>
        public bool Harmed { get { return harmed != 0; } set { harmed = (byte)(value ? 1 : 0); } }
        /// <summary>as in its events; 0 if it emitted none, and in a forecast</summary>
        public ulong Hit;
    }

    /// <summary>What an actor's statuses will do to it if nobody steps in.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcPrognosis
    {
        /// <summary>how long until they down or kill it; Dc.Forever if they do not</summary>
        public long FallsIn;
        /// <summary>of the status that does; the instigator is DcActor.Nobody if none
        /// does</summary>
        public DcCause Cause;
        /// <summary>that status, or Dc.None</summary>
        public int Status;
        /// <summary>what it has at the end</summary>
        public int Hp;
        /// <summary>likewise</summary>
        public DcState State;
        byte wrongful;
        /// <summary>they fell it, and that earns a strike</summary>
        public bool Wrongful { get { return wrongful != 0; } set { wrongful = (byte)(value ? 1 : 0); } }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcWound
    {
        /// <summary>when it was dealt</summary>
        public long Time;
        /// <summary>who dealt it</summary>
        public DcCause Cause;
        /// <summary>HP lost</summary>
        public int Amount;
        /// <summary>of the wounded to the instigator, at that time</summary>
        public DcRelation Relation;
        /// <summary>of the hit</summary>
        public DcKind Kind;
        /// <summary>whose tick or knock-out it was, or Dc.None</summary>
        public int Status;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct DcEvent
    {
        /// <summary>what happened</summary>
        public DcEventType Type;
        /// <summary>DcEventFlags bits</summary>
        public DcEventFlags Flags;
        /// <summary>when, on the world's clock</summary>
        public long Time;
        /// <summary>to whom; DcActor.Nobody for a supposed Roll</summary>
        public DcActor Target;
        /// <summary>the instigator is DcActor.Nobody when nobody caused it</summary>
        public DcCause Cause;
        /// <summary>of the target to the instigator, before it reacted</summary>
        public DcRelation Relation;
        /// <summary>of the hit behind it</summary>
        public DcKind Kind;
        /// <summary>why, for the types that name it; otherwise DcReason.None</summary>
        public DcReason Reason;
        /// <summary>also whose tick or knock-out a hit was; or Dc.None</summary>
        public int Status;
        /// <summary>of the hit behind it</summary>
        public int Element;
        /// <summary>depends on the type</summary>
        public int Amount;
        /// <summary>a count and its limit, for the types that name them</summary>
        public int Hits;
        /// <summary>a count and its limit, for the types that name them</summary>
        public int Allowed;
        /// <summary>of the hit behind it, as far as that had got; otherwise zeros</summary>
        public DcTrace Trace;
        /// <summary>counts a world's events from 1, across saves</summary>
        public ulong Id;
        /// <summary>the target's own word, which is here even once it is removed</summary>
        public ulong User;
        /// <summary>the instigator's; 0 if it is gone, or is no actor</summary>
        public ulong InstigatorUser;
        /// <summary>this and the next two are as in the outcome of the hit behind it</summary>
        public DcOffence Offence;
        /// <summary>a DcSetting, or Dc.None</summary>
        public int Allowance;
        /// <summary>by the mitigation hook</summary>
        public int Mitigated;
        byte wrongful;
        /// <summary>downed or killed, and no enemy or one whom the killer provoked</summary>
        public bool Wrongful { get { return wrongful != 0; } set { wrongful = (byte)(value ? 1 : 0); } }
        byte costsTurn;
        /// <summary>the host must delay the target by a turn, beyond its act's time</summary>
        public bool CostsTurn { get { return costsTurn != 0; } set { costsTurn = (byte)(value ? 1 : 0); } }
        byte harmed;
        /// <summary>as in the outcome of the hit behind it</summary>
        public bool Harmed { get { return harmed != 0; } set { harmed = (byte)(value ? 1 : 0); } }
        /// <summary>the id of the first event of the hit or tick behind it; otherwise 0</summary>
        public ulong Hit;
        /// <summary>who broke a revive, or whose blow ended a status; otherwise
        /// DcActor.Nobody</summary>
        public DcActor Breaker;
        /// <summary>of the one whom it struck to the breaker</summary>
        public DcRelation BreakerRelation;
        /// <summary>of a supposed roll; otherwise Dc.None</summary>
        public int Purpose;
    }

    static class DcNative
    {
        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_version();

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_scale(int amount, int percent);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_count(DcHandle world, DcNames names);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_find(DcHandle world, DcNames names, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_name(DcHandle world, DcNames names, int id);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_describe(DcHandle world, DcNames names, int id);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_add_name(DcHandle world, DcNames names, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, out int id);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_world_new(ref DcWorldDefRaw def);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void dc_world_free(IntPtr world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_world_copy(DcHandle scratch, DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr dc_world_save(DcHandle world, ref byte buffer, UIntPtr capacity);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_world_load(DcHandle world, ref byte bytes, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_apply_rules(DcHandle world, ref byte bytes, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong dc_world_hash(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong dc_rules_hash(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_check_world(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_now(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_advance(DcHandle world, long span);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_next_deadline(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void dc_set_roll_hook(DcHandle world, IntPtr hook, IntPtr context);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void dc_seed(DcHandle world, ulong seed);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_dice(DcHandle world, DcDice dice);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_roll(DcHandle world, int purpose, int sides, int chance, DcActor source);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_about_setting(DcSetting setting);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_get_setting(DcHandle world, DcSetting setting);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_setting(DcHandle world, DcSetting setting, long value);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_get_mode_def(DcHandle world, int mode, out DcModeDef def, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_define_mode(DcHandle world, ref DcModeDef def, out int mode);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_get_mode(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_mode(DcHandle world, int mode);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_team_mode(DcHandle world, int team, int mode);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_team_mode(DcHandle world, int team);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcRow dc_policy(DcHandle world, int mode, DcRelation relation, DcKind kind, int role);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcWarningFlags dc_check_mode(DcHandle world, int mode);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_add_actor(DcHandle world, ref DcActorDef def, out DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_remove_actor(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_is_standing(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_get_actor(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcActor dc_next_actor(DcHandle world, DcActor after);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcActor dc_next_pet(DcHandle world, DcActor owner, DcActor after);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_flags(DcHandle world, DcActor actor, DcActorFlags flags, [MarshalAs(UnmanagedType.I1)] bool on);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_role(DcHandle world, DcActor actor, int role);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_user(DcHandle world, DcActor actor, ulong user);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_vitals(DcHandle world, DcActor actor, int hp, int shield);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_get_trait(DcHandle world, DcActor actor, DcTrait trait, int id);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_trait(DcHandle world, DcActor actor, DcTrait trait, int id, int value);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_add_trait(DcHandle world, DcActor actor, DcTrait trait, int id, int change);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_attribute(DcHandle world, DcActor actor, int attribute);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_resistance(DcHandle world, DcActor actor, int status);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_element_factor(DcHandle world, DcActor actor, int element);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_time_left(DcHandle world, DcActor actor, DcTimer timer);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_invulnerable(DcHandle world, DcActor actor, long span);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_team_relation(DcHandle world, int team, int other, DcRelation relation);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcRelation dc_team_relation(DcHandle world, int team, int other);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_copy_teams(DcHandle world, DcHandle from);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_team(DcHandle world, DcActor actor, int team);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_owner(DcHandle world, DcActor actor, DcActor owner);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcRelation dc_relation_of(DcHandle world, DcActor actor, DcActor other);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_has_grudge(DcHandle world, DcActor actor, int team);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcCause dc_cause_of(DcHandle world, DcActor instigator, [MarshalAs(UnmanagedType.LPUTF8Str)] string source);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong dc_new_action(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcRelation dc_cause_relation(DcHandle world, ref DcCause cause, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_get_status_def(DcHandle world, int status, out DcStatusDef def, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_define_status(DcHandle world, ref DcStatusDef def, out int status);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcAffliction dc_affliction_of(int status);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_afflict(DcHandle world, DcActor target, ref DcCause cause, ref DcAffliction affliction, out DcReason refusal);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_afflict_scaled(DcHandle world, DcActor target, ref DcCause cause, ref DcAffliction affliction, int strength, out DcReason refusal);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_cure(DcHandle world, DcActor target, int status, long immunity);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_cure_tagged(DcHandle world, DcActor target, ulong tags, long immunity);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_cure_matching(DcHandle world, DcActor target, int status, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, DcActor instigator);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_cure_instance(DcHandle world, DcActor target, int index);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_has_status(DcHandle world, DcActor actor, int status);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_immunity_left(DcHandle world, DcActor actor, int status);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_view_status(DcHandle world, DcActor actor, int index, out DcStatusView view, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_inspect_status(DcHandle world, DcActor actor, int index, out DcStatusState state, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_attempt(DcHandle world, DcActor actor, DcAct act, [MarshalAs(UnmanagedType.LPUTF8Str)] string ability);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_ask(DcHandle world, DcActor actor, DcAct act, [MarshalAs(UnmanagedType.LPUTF8Str)] string ability);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_hit_chance(DcHandle world, int accuracy, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_roll_hit(DcHandle world, DcActor attacker, int accuracy, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void dc_hit_init(out DcHitRaw hit, UIntPtr size);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void dc_set_mitigation_hook(DcHandle world, IntPtr hook, IntPtr context);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_resolve(DcHandle world, ref DcHitRaw hit, out IntPtr outcome);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_forecast(DcHandle world, ref DcHitRaw hit, out IntPtr outcome);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_forecast_action(DcHandle world, DcHitRaw[] hits, UIntPtr count, out IntPtr first);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_may_strike(DcHandle world, ref DcCause cause, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_forecast_statuses(DcHandle world, DcActor actor, long span, out IntPtr prognosis);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_combat(DcHandle world, DcActor actor, [MarshalAs(UnmanagedType.I1)] bool fighting);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_friend_hits(DcHandle world, DcActor victim, DcActor player, out int allowed);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcReaction dc_reaction_to(DcHandle world, ref DcCause cause, DcActor victim);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long dc_forgets_in(DcHandle world, DcActor victim, DcActor player);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_make_amends(DcHandle world, DcActor actor, int team);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_witness(DcHandle world, DcActor witness, ref DcCause cause);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_start_revive(DcHandle world, DcActor reviver, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_start_timed_revive(DcHandle world, DcActor reviver, DcActor target, long span);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcReason dc_revive_refusal(DcHandle world, DcActor reviver, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_cancel_revive(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcActor dc_reviver(DcHandle world, DcActor downed, int index);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int dc_revive_progress(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_revive(DcHandle world, DcActor reviver, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_revive_with(DcHandle world, DcActor reviver, DcActor target, int percent);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_set_falls(DcHandle world, DcActor actor, int falls);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_kill(DcHandle world, DcActor target, ref DcCause cause);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_respawn(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_recap(DcHandle world, DcActor actor, int index);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool dc_is_wrongful(DcHandle world, ref DcCause cause, DcActor target);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_clear_strikes(DcHandle world, DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr dc_next_event(DcHandle world);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr dc_actor_save(DcHandle world, DcActor actor, DcDetail detail, ref byte buffer, UIntPtr capacity);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcError dc_actor_load(DcHandle world, ref byte bytes, UIntPtr size, DcDetail detail, out DcActor actor);

        [DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DcActor dc_next_changed(DcHandle world);
    }

    /// <summary>A set of DcAct.</summary>
    [Flags] public enum DcActs : uint
    {
        None = 0,
        /// <summary>one step</summary>
        Move = 1,
        /// <summary>physical: a blow, a shot, a throw</summary>
        Attack = 2,
        /// <summary>a spell that is no attack</summary>
        Cast = 4,
        /// <summary>a spell that is one</summary>
        SpellAttack = 8,
        /// <summary>a skill that is neither an attack nor a spell</summary>
        Ability = 16,
        /// <summary>using an item, talking, reviving</summary>
        Other = 32,
        /// <summary>doing nothing; no preset forbids it, and the downed may</summary>
        Wait = 64,
        /// <summary>setting out on many moves at one command</summary>
        Travel = 128,
        /// <summary>forbidden unless a status allows it by name</summary>
        Special = 256,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcRowArray4
    {
        DcRow at0, at1, at2, at3;

        public DcRow this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcRowArray3x4
    {
        DcRow at0, at1, at2, at3, at4, at5, at6, at7, at8, at9, at10, at11;

        public DcRow this[int i, int j]
        {
            get
            {
                switch (j >= 0 && j < 4 ? i * 4 + j : -1)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    case 6: return at6;
                    case 7: return at7;
                    case 8: return at8;
                    case 9: return at9;
                    case 10: return at10;
                    case 11: return at11;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (j >= 0 && j < 4 ? i * 4 + j : -1)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    case 6: at6 = value; break;
                    case 7: at7 = value; break;
                    case 8: at8 = value; break;
                    case 9: at9 = value; break;
                    case 10: at10 = value; break;
                    case 11: at11 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcRolerowsArray8
    {
        DcRoleRows at0, at1, at2, at3, at4, at5, at6, at7;

        public DcRoleRows this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    case 6: return at6;
                    case 7: return at7;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    case 6: at6 = value; break;
                    case 7: at7 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcText32Array6
    {
        DcText32 at0, at1, at2, at3, at4, at5;

        public string this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcEffectArray16
    {
        DcEffect at0, at1, at2, at3, at4, at5, at6, at7, at8, at9, at10, at11, at12, at13, at14, at15;

        public DcEffect this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    case 6: return at6;
                    case 7: return at7;
                    case 8: return at8;
                    case 9: return at9;
                    case 10: return at10;
                    case 11: return at11;
                    case 12: return at12;
                    case 13: return at13;
                    case 14: return at14;
                    case 15: return at15;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    case 6: at6 = value; break;
                    case 7: at7 = value; break;
                    case 8: at8 = value; break;
                    case 9: at9 = value; break;
                    case 10: at10 = value; break;
                    case 11: at11 = value; break;
                    case 12: at12 = value; break;
                    case 13: at13 = value; break;
                    case 14: at14 = value; break;
                    case 15: at15 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcIntArray8
    {
        int at0, at1, at2, at3, at4, at5, at6, at7;

        public int this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    case 6: return at6;
                    case 7: return at7;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    case 6: at6 = value; break;
                    case 7: at7 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DcStatusresultArray16
    {
        DcStatusResult at0, at1, at2, at3, at4, at5, at6, at7, at8, at9, at10, at11, at12, at13, at14, at15;

        public DcStatusResult this[int i]
        {
            get
            {
                switch (i)
                {
                    case 0: return at0;
                    case 1: return at1;
                    case 2: return at2;
                    case 3: return at3;
                    case 4: return at4;
                    case 5: return at5;
                    case 6: return at6;
                    case 7: return at7;
                    case 8: return at8;
                    case 9: return at9;
                    case 10: return at10;
                    case 11: return at11;
                    case 12: return at12;
                    case 13: return at13;
                    case 14: return at14;
                    case 15: return at15;
                    default: throw new IndexOutOfRangeException();
                }
            }
            set
            {
                switch (i)
                {
                    case 0: at0 = value; break;
                    case 1: at1 = value; break;
                    case 2: at2 = value; break;
                    case 3: at3 = value; break;
                    case 4: at4 = value; break;
                    case 5: at5 = value; break;
                    case 6: at6 = value; break;
                    case 7: at7 = value; break;
                    case 8: at8 = value; break;
                    case 9: at9 = value; break;
                    case 10: at10 = value; break;
                    case 11: at11 = value; break;
                    case 12: at12 = value; break;
                    case 13: at13 = value; break;
                    case 14: at14 = value; break;
                    case 15: at15 = value; break;
                    default: throw new IndexOutOfRangeException();
                }
            }
        }
    }
}
