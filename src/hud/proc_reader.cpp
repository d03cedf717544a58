#include "src/hud/resource_reader.h"

#include <QDirIterator>
#include <QFile>

#include <algorithm>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace framelens::hud {
namespace {

using Fields = std::map<QString, QString>;

QString contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

/// The lines of a file that read "name: value".
Fields fieldsOf(const QString& path) {
    Fields fields;
    for (const QString& line : contentOf(path).split('\n')) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0) {
            fields[line.left(colon)] = line.mid(colon + 1).simplified();
        }
    }
    return fields;
}

std::optional<std::int64_t> countIn(const QString& text, const char* unit = "") {
    const QLatin1String suffix(unit);
    bool isNumber = false;
    const std::int64_t count = text.endsWith(suffix) && !text.isEmpty()
                                   ? text.chopped(suffix.size()).toLongLong(&isNumber)
                                   : 0;
    return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
}

class ProcReader : public ResourceReader {
public:
    ProcReader(QString root, long ticksPerSecond)
        : m_root(std::move(root)), m_tick(Nanos{std::chrono::seconds{1}} / ticksPerSecond) {}

    Counters read() override {
        Counters counters;
        if (const auto process = cpuTimeOf("/self/stat")) {
            counters.cpuTime = *process - cpuTimeOf("/thread-self/stat").value_or(Nanos{0});
        }
        if (const auto size = countIn(fieldsOf(m_root + "/self/status")["RssAnon"], " kB")) {
            counters.memoryBytes = *size * 1024;
        }
        for (QDirIterator files(m_root + "/self/fdinfo", QDir::Files); files.hasNext();) {
            addGpuClient(fieldsOf(files.next()), counters);
        }
        return counters;
    }

private:
    /// The program's name, in brackets, may itself hold spaces and brackets.
    std::optional<Nanos> cpuTimeOf(const char* file) const {
        const QString stat = contentOf(m_root + file);
        const QStringList afterName = stat.mid(stat.lastIndexOf(')') + 1).simplified().split(' ');
        const auto user = countIn(afterName.value(11));
        const auto system = countIn(afterName.value(12));
        return user && system ? std::optional((*user + *system) * m_tick) : std::nullopt;
    }

    /// Descriptors that share a client repeat its figures, and so replace each other.
    static void addGpuClient(Fields fields, Counters& counters) {
        const QLatin1String prefix("drm-engine-");
        const QString device = fields["drm-driver"] + ' ' + fields["drm-pdev"];
        const QString client = fields["drm-client-id"];
        for (const auto& [name, value] : fields) {
            const auto busy = name.startsWith(prefix) ? countIn(value, " ns") : std::nullopt;
            if (!busy) {
                continue;
            }
            const QString engine = name.mid(prefix.size());
            const auto group = fields.find(prefix + "capacity-" + engine);
            const std::int64_t capacity =
                group == fields.end() ? 1 : countIn(group->second).value_or(1);
            counters.gpuTime[device + ' ' + engine][client] =
                Nanos{*busy / std::max<std::int64_t>(capacity, 1)};
        }
    }

    QString m_root;
    Nanos m_tick;
};

} // namespace

std::unique_ptr<ResourceReader> procReader(const QString& root, long ticksPerSecond) {
    return std::make_unique<ProcReader>(root, ticksPerSecond);
}

std::unique_ptr<ResourceReader> systemReader() {
#ifdef Q_OS_LINUX
    return procReader("/proc", sysconf(_SC_CLK_TCK));
#else
    return nullptr;
#endif
}

} // namespace framelens::hud
