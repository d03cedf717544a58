#include "ui/state/compare_memory.h"

#include "framelens/store/library.h"
#include "ui/widgets/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace framelens::ui {
namespace {

constexpr const char* sidesKey = "compared_sides";
constexpr const char* pinsKey = "pinned_versions";

QJsonDocument parsed(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text));
}

std::string textOf(const QJsonDocument& document) {
    return document.toJson(QJsonDocument::Compact).toStdString();
}

std::string sidesText(const std::vector<SideChoice>& sides) {
    QJsonArray all;
    for (const SideChoice& side : sides) {
        QJsonArray ids;
        for (const SessionId id : side.sessions) {
            ids << static_cast<qint64>(id);
        }
        QJsonObject one{{"sessions", ids}};
        if (const std::optional<RunGroup>& group = side.group) {
            one["group"] = QJsonArray{toQt(group->app), toQt(group->version), toQt(group->device),
                                      toQt(group->scenario)};
        }
        all << one;
    }
    return textOf(QJsonDocument(all));
}

std::vector<SideChoice> sidesIn(const std::string& text) {
    std::vector<SideChoice> sides;
    const QJsonArray all = parsed(text).array();
    for (const QJsonValue one : all) {
        SideChoice& side = sides.emplace_back();
        const QJsonArray ids = one["sessions"].toArray();
        for (const QJsonValue id : ids) {
            side.sessions.push_back(SessionId{id.toInteger()});
        }
        if (const QJsonValue group = one["group"]; group.isArray()) {
            const auto label = [&group](int i) { return group[i].toString().toStdString(); };
            side.group = RunGroup{label(0), label(1), label(2), label(3)};
        }
    }
    return sides;
}

PinnedVersions pinsIn(const std::string& text) {
    PinnedVersions pins;
    const QJsonObject all = parsed(text).object();
    for (auto pin = all.begin(); pin != all.end(); ++pin) {
        pins[pin.key().toStdString()] = pin.value().toString().toStdString();
    }
    return pins;
}

/// The library's list tells of a library that cannot be read, and sides are soon chosen again.
void ignore(const QString&) {}

} // namespace

CompareMemory::CompareMemory(std::shared_ptr<store::Library> library)
    : m_library(std::move(library)) {
    m_jobs.submit(
        [library = m_library](const Task&) {
            return std::pair(sidesIn(library->setting(sidesKey)),
                             pinsIn(library->setting(pinsKey)));
        },
        [this](std::pair<std::vector<SideChoice>, PinnedVersions> stored) {
            std::tie(m_sides, m_pins) = std::move(stored);
            Q_EMIT recalled();
        },
        ignore);
}

CompareMemory::~CompareMemory() {
    m_jobs.finish();
}

void CompareMemory::setSides(std::vector<SideChoice> sides) {
    if (sides == m_sides) {
        return;
    }
    m_sides = std::move(sides);
    m_jobs.submit(
        [library = m_library, text = sidesText(m_sides)](const Task&) {
            library->reviseSettings([&](store::Settings& settings) { settings[sidesKey] = text; });
        },
        [] {}, ignore);
}

void CompareMemory::setPin(const std::string& app, const std::string& version) {
    m_pins[app] = version;
    m_jobs.submit(
        [library = m_library, app, version](const Task&) {
            library->reviseSettings([&](store::Settings& settings) {
                QJsonObject pins = parsed(settings[pinsKey]).object();
                pins[toQt(app)] = toQt(version);
                settings[pinsKey] = textOf(QJsonDocument(pins));
            });
        },
        [] {}, [this](const QString& message) { Q_EMIT pinNotSaved(message); });
}

} // namespace framelens::ui
