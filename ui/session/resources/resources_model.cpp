#include "ui/session/resources/resources_model.h"

#include "framelens/app/video_frames.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/state/session_state.h"
#include "ui/widgets/qt_text.h"

#include <QSettings>

namespace framelens::ui {
namespace {

constexpr std::size_t usualTracks = 6;

QString settingOf(const metrics::Resource& resource) {
    return "counters/" + toQt(resource.traits().key);
}

/// Stays the same for as long as the counters do.
std::shared_ptr<const void> sourceOf(const Session& session) {
    if (session.capture) {
        return session.capture;
    }
    return session.video;
}

} // namespace

ResourcesModel::ResourcesModel(SessionState& state, MarkerEditor& editor, QObject* parent)
    : QObject(parent), m_state(state), m_editor(editor) {
    connect(&state, &SessionState::sessionChanged, this, &ResourcesModel::update);
    connect(&state, &SessionState::reviewChanged, this, &ResourcesModel::update);
    connect(&editor, &MarkerEditor::changed, this, &ResourcesModel::update);
    connect(&m_jobs, &JobQueue::failed, this, &ResourcesModel::failed);
}

void ResourcesModel::setActive(bool active) {
    m_active = active;
    update();
}

std::span<const metrics::Resource> ResourcesModel::resources() const {
    return m_charted ? std::span(m_charted->resources) : std::span<const metrics::Resource>();
}

const metrics::LevelEnvelope& ResourcesModel::envelope(std::size_t position) const {
    return m_charted->envelopes.at(position);
}

const metrics::Timeline& ResourcesModel::timeline() const {
    if (const auto& reviewed = m_state.review().timeline) {
        return *reviewed;
    }
    return m_measured.timeline ? *m_measured.timeline : *m_charted->timeline;
}

bool ResourcesModel::showsFrameRate() const {
    return m_state.review().timeline && !app::isTimedAlone(m_state.session(), m_state.review());
}

bool ResourcesModel::isShown(std::size_t position) const {
    return std::ranges::any_of(
        m_groups, [&](const auto& group) { return std::ranges::count(group, position) > 0; });
}

void ResourcesModel::setShown(std::size_t position, bool shown) {
    QSettings().setValue(settingOf(resources()[position]), shown);
    regroup();
}

void ResourcesModel::showUsual() {
    for (const metrics::Resource& resource : resources()) {
        QSettings().remove(settingOf(resource));
    }
    regroup();
}

void ResourcesModel::regroup() {
    std::vector<bool> shown(resources().size());
    for (const auto& group : report::usualGroups(resources(), usualTracks)) {
        for (const std::size_t position : group) {
            shown[position] = true;
        }
    }
    const QSettings settings;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        shown[i] = settings.value(settingOf(resources()[i]), bool(shown[i])).toBool();
    }
    m_groups = report::groupsOf(resources(), shown);
    Q_EMIT groupsChanged();
}

void ResourcesModel::forget() {
    m_jobs.cancelAll();
    m_source.reset();
    m_charted.reset();
    m_measured = {};
    regroup();
}

void ResourcesModel::prepare() {
    m_source = sourceOf(m_state.session());
    m_jobs.submit(
        [session = m_state.session(), frames = m_state.review().timeline](const Task& task) {
            auto charted = std::make_shared<Charted>();
            charted->resources = app::resourcesOf(session);
            charted->timeline = app::counterScopeOf(session, {.timeline = frames}).timeline;
            for (const metrics::Resource& resource : charted->resources) {
                task.checkpoint();
                charted->envelopes.emplace_back(resource);
            }
            return charted;
        },
        [this](std::shared_ptr<const Charted> charted) {
            m_charted = std::move(charted);
            regroup();
            update();
        });
}

void ResourcesModel::update() {
    if (m_source && m_source != sourceOf(m_state.session())) {
        forget();
    }
    if (!m_active || m_state.view().span().empty()) {
        return;
    }
    if (!m_source) {
        prepare();
    }
    if (!m_charted) {
        return;
    }
    const std::optional<TimeRange> selection = m_state.view().selection();
    const std::optional<Marker> marker = m_editor.current();
    m_jobs.submit(
        [charted = m_charted, session = m_state.session(), frames = m_state.review().timeline,
         selection, keepsExcluded = marker && marker->excluded](const Task&) {
            const auto timeline = app::counterScopeOf(session, {.timeline = frames}).timeline;
            const TimeRange range = selection.value_or(timeline->stream->span());
            return Measured{
                app::reviewResources(charted->resources, *timeline, range, keepsExcluded),
                app::driftOf(charted->resources, *timeline, range), selection.has_value(),
                timeline};
        },
        [this](Measured measured) {
            m_measured = std::move(measured);
            Q_EMIT figuresChanged();
        });
}

} // namespace framelens::ui
