"""What the phone says of CPU, memory, GPU, battery, heat and traffic. README.md has the values."""

from .state import SECOND, START, UID, Failure, nanos

CORES = 8
TICK = SECOND // 100


def process_files(phone, pid, name):
    is_main = pid == phone.pid
    ticks = min(phone.now - phone.started, nanos(phone["busySeconds"]) or phone.now) // TICK
    user, system = (ticks * 4 // 10, ticks // 10) if is_main else (ticks // 10, 0)
    born = (phone.started + phone.boottime - phone.now) // TICK
    anonymous = 200000 if is_main else 20000
    stat = (f"{pid} ({phone['threadName'] or name[-15:]}) S 700 700 0 0 -1 1077936448 9000 0 12 0 "
            f"{user} {system} 0 0 10 -10 42 0 {born} 15000000000 {anonymous // 2}"
            + " 0" * 28 + "\n")
    return {
        f"/proc/{pid}/stat": stat,
        f"/proc/{pid}/task/{pid}/stat": stat,
        f"/proc/{pid}/cmdline": name + "\0",
        f"/proc/{pid}/status":
            f"Name:\t{name[-15:]}\nPid:\t{pid}\nUid:\t{UID}\t{UID}\t{UID}\t{UID}\n"
            f"VmRSS:\t{anonymous * 2:8} kB\nRssAnon:\t{anonymous:8} kB\n"
            f"RssFile:\t{anonymous:8} kB\nThreads:\t42\n",
    }


def traffic(phone):
    """The app's received bytes and packets, then its sent ones."""
    received = 7_000_000 + (phone.now - START) * 100_000 // SECOND
    return received, received // 1000, received // 10, received // 2000


def qtaguid(phone):
    counts = "%d %d %d %d" % traffic(phone)
    return ("idx iface acct_tag_hex uid_tag_int cnt_set rx_bytes rx_packets tx_bytes tx_packets\n"
            f"2 wlan0 0x0 1000 0 {phone.now // 1000} 9 {phone.now // 2000} 9\n"
            f"3 wlan0 0x0 {UID} 0 5000 5 500 5\n4 wlan0 0x0 {UID} 1 {counts}\n"
            f"5 wlan0 0x2a00000000 {UID} 1 {counts}\n")


def kernel_files(phone):
    """{path: text} for /proc and /sys."""
    ticks = phone.now // TICK
    core = (ticks // 5, 0, ticks // 20, ticks - ticks // 5 - ticks // 20, 0, 0, 0, 0, 0, 0)
    files = {
        "/proc/uptime": "%d.%02d 30000.00\n" % divmod(phone.boottime // TICK, 100),
        "/proc/stat": "cpu  " + " ".join(str(CORES * each) for each in core) + "\n" + "".join(
            f"cpu{index} {' '.join(map(str, core))}\n" for index in range(CORES)) + "ctxt 91000\n",
        "/proc/meminfo": "MemTotal:        8000000 kB\nMemAvailable:    3000000 kB\n",
        "/proc/sys/kernel/random/boot_id": "0b5e55ed-0000-4000-8000-000000000001\n",
        "/sys/class/power_supply/battery/current_now": "-450000\n",
        "/sys/devices/system/cpu/present": f"0-{CORES - 1}\n",
    }
    for index in range(CORES):
        files[f"/sys/devices/system/cpu/cpu{index}/cpufreq/scaling_cur_freq"] = "1800000\n"
    for index, (kind, heat) in enumerate((("battery", 31500), ("cpu-0-0", 52000), ("skin", 39500))):
        files[f"/sys/class/thermal/thermal_zone{index}/type"] = f"{kind}\n"
        files[f"/sys/class/thermal/thermal_zone{index}/temp"] = f"{heat}\n"
    if phone["gpubusy"]:
        files["/sys/class/kgsl/kgsl-3d0/gpubusy"] = phone["gpubusy"] + "\n"
    if phone["android"] < 10:
        files["/proc/net/xt_qtaguid/stats"] = qtaguid(phone)
    for pid, name in phone.processes().items():
        files.update(process_files(phone, pid, name))
    return files


def meminfo(phone, words):
    target = next((word for word in words if not word.startswith("-")), "")
    text = ("Applications Memory Usage (in Kilobytes):\n"
            f"Uptime: {phone.now // 10**6} Realtime: {phone.boottime // 10**6}\n\n")
    for pid, name in phone.processes().items():
        if target in (str(pid), name):
            unit = 1000 if pid == phone.pid else 100
            parts = (("Java Heap", 40), ("Native Heap", 120), ("Code", 30), ("Stack", 2),
                     ("Graphics", 90), ("Private Other", 8), ("System", 10))
            total = (f"TOTAL PSS: {300 * unit:8}            TOTAL RSS: {400 * unit:8}"
                     if phone["android"] >= 11 else f"    TOTAL: {300 * unit:8}")
            return (f"{text}** MEMINFO in pid {pid} [{name}] **\n"
                    "                   Pss  Private  Private  SwapPss\n"
                    "                 Total    Dirty    Clean    Dirty\n"
                    f"  Native Heap {121 * unit:8} {120 * unit:8}        0       12\n"
                    f"        TOTAL {300 * unit:8} {260 * unit:8} {30 * unit:8}       12\n\n"
                    " App Summary\n                       Pss(KB)\n"
                    + "".join(f"{part:>20}: {size * unit:8}\n" for part, size in parts)
                    + f"\n           {total}       TOTAL SWAP PSS:       12\n")
    if target in ("system", "system_server", "com.android.systemui", ""):
        return text
    return f"No process found for: {target}\n"


def battery(phone, _words):
    on_usb = phone["usbPowered"]
    charge = 4_000_000 + (phone.now - START) * (125 if on_usb else -125) // SECOND
    return (f"Current Battery Service state:\n  AC powered: false\n"
            f"  USB powered: {str(on_usb).lower()}\n  Wireless powered: false\n"
            "  Max charging current: 500000\n  Max charging voltage: 5000000\n"
            f"  Charge counter: {charge}\n  status: {2 if on_usb else 3}\n  health: 2\n"
            "  present: true\n  level: 80\n  scale: 100\n  voltage: 4000\n  temperature: 315\n"
            "  technology: Li-ion\n")


def thermalservice(phone, _words):
    if phone["android"] < 10:
        raise Failure("Can't find service: thermalservice")

    def rows(error):
        return "".join(
            f"\tTemperature{{mValue={heat + error}, mType={kind}, mName={name}, mStatus=0}}\n"
            for heat, kind, name in ((52.0, 0, "CPU0"), (31.5, 2, "BATTERY"), (39.5, 3, "SKIN")))

    return (f"IsStatusOverride: false\nThermal Status: 1\nCached temperatures:\n{rows(7)}"
            f"HAL Ready: true\nCurrent temperatures from HAL:\n{rows(0)}"
            "Current cooling devices from HAL:\n")


def uid_map(phone):
    return ("  mAppUidStatsMap: OK\n  mStatsMapA: OK\n\n  mAppUidStatsMap:\n"
            "    uid rxBytes rxPackets txBytes txPackets\n    -5 900 9 900 9\n"
            f"    1000 {phone.now // 1000} 9 {phone.now // 2000} 9\n"
            f"    {UID} {'%d %d %d %d' % traffic(phone)}\n  mStatsMapA:\n")


def netstats(phone, words):
    if "--poll" in words:
        return "Forced poll\n"
    if "--uid" not in words and "detail" not in words:
        return "Active interfaces:\n" + (uid_map(phone) if phone["android"] >= 13 else "")
    counts = "rb=%d rp=%d tb=%d tp=%d" % traffic(phone)
    blocks = ((1000, "DEFAULT", 0, counts), (UID, "DEFAULT", 0, "rb=5000 rp=5 tb=500 tp=5"),
              (UID, "FOREGROUND", 0, counts), (UID, "FOREGROUND", 42, counts))
    return "UID stats:\n" + "".join(
        f"  ident=[{{type=WIFI}}] uid={uid} set={kind} tag={tag:#x}\n"
        f"    NetworkStatsHistory: bucketDuration=7200\n      st=1700000000 {row} op=0\n"
        for uid, kind, tag, row in blocks)


def netd(phone, _words):
    return "TrafficController\n" + (uid_map(phone) if 10 <= phone["android"] < 13 else "")


def gpu(phone, words):
    if "--gpuwork" not in words or phone["android"] < 13 or not phone["gpuwork"]:
        return ""
    active = phone.now * 3 // 10
    return ("GPU work information.\n"
            "gpu_id uid total_active_duration_ns total_inactive_duration_ns\n"
            f"[errors:2]0 1000 {phone.now // 50} 0\n0 {UID} {active} {phone.now - active}\n")
