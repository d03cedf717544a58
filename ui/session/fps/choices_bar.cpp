#include "ui/session/fps/choices_bar.h"

#include "framelens/app/drops.h"
#include "framelens/core/text.h"
#include "ui/session/fps/choice.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

#include <span>

namespace framelens::ui {
namespace {

QString hzText(double hz) {
    return QObject::tr("%1 Hz").arg(std::round(hz * 100) / 100);
}

QString streamText(const Stream& stream) {
    return dotted({toQt(stream.name),
                   toQt(stream.isSampled() ? countText(stream.fpsReadings.times.size(), "reading")
                                           : countText(stream.ends.size(), "frame"))});
}

RateChoice* refreshChoice(Workbench& workbench) {
    auto* choice = new RateChoice(
        new Choice("refreshChoice", QObject::tr("Refresh rate"),
                   QObject::tr("The display's refresh rate, which sets each frame's budget and so "
                               "what counts as a jank.")),
        {{30, 60, 75, 90, 120, 144, 165, 240}, app::minRefreshHz, app::maxRefreshHz, "Hz", hzText});
    QObject::connect(choice, &RateChoice::chosen, choice, [&workbench](std::optional<double> hz) {
        workbench.session().edit(
            QObject::tr("Choose the refresh rate"),
            [&](Annotations& annotations) { annotations.choices.refreshHz = hz; });
    });
    QObject::connect(choice, &RateChoice::refused, choice, [&workbench](const QString& typed) {
        workbench.status().reportProblem(
            QObject::tr("\"%1\" is not a refresh rate. Type a number from %2 to %3.")
                .arg(typed, hzText(app::minRefreshHz), hzText(app::maxRefreshHz)));
    });
    return choice;
}

RateChoice* targetChoice(Workbench& workbench) {
    const auto text = [](double fps) { return QObject::tr("Target %1 FPS").arg(fps); };
    auto* choice = new RateChoice(
        new Choice("targetChoice", QObject::tr("Target FPS"),
                   QObject::tr("The frame rate that drops fall short of. Without a target it is "
                               "the session's usual rate.")),
        {{30, 40, 45, 60, 90, 120, 144}, app::minTargetFps, app::maxTargetFps, "FPS", text});
    QObject::connect(choice, &RateChoice::chosen, choice, [&workbench](std::optional<double> fps) {
        workbench.session().edit(
            QObject::tr("Choose the target FPS"),
            [&](Annotations& annotations) { annotations.choices.targetFps = fps; });
    });
    QObject::connect(choice, &RateChoice::refused, choice, [&workbench](const QString& typed) {
        workbench.status().reportProblem(
            QObject::tr("\"%1\" is not a frame rate. Type a number from %2 to %3.")
                .arg(typed, QString::number(app::minTargetFps),
                     QString::number(app::maxTargetFps)));
    });
    return choice;
}

} // namespace

ChoicesBar::ChoicesBar(Workbench& workbench)
    : m_state(workbench.session()),
      m_stream(new Choice("streamChoice", tr("Stream"),
                          tr("The process, layer or window whose frames are measured."))),
      m_profile(new Choice("profileChoice", tr("Profile"),
                           tr("In a game, a still screen is a freeze and counts against it. In an "
                              "app, a pause of over 250 ms is idle time and does not."))),
      m_refresh(refreshChoice(workbench)),
      m_target(targetChoice(workbench)) {
    m_profile->addItem(tr("Game profile"), static_cast<int>(Profile::Game));
    m_profile->addItem(tr("App profile"), static_cast<int>(Profile::App));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::grid);
    row->addWidget(m_stream);
    row->addWidget(m_profile);
    for (RateChoice* choice : {m_refresh, m_target}) {
        row->addWidget(choice);
        connect(&m_state, &SessionState::sessionChanged, choice, &RateChoice::cancelTyping);
    }

    connect(m_stream, &QComboBox::activated, this, &ChoicesBar::chooseStream);
    connect(m_profile, &QComboBox::activated, this, &ChoicesBar::chooseProfile);
    connect(&m_state, &SessionState::sessionChanged, this, &ChoicesBar::showChoices);
    connect(&m_state, &SessionState::reviewChanged, this, &ChoicesBar::showChoices);
    showChoices();
}

/// The bar moves when the pane is resized. A narrow one needs the room for a selection's range.
void ChoicesBar::moveEvent(QMoveEvent*) {
    m_stream->setMaximumWidth(std::clamp(parentWidget()->width() - 110 * theme::grid,
                                         18 * theme::grid, 33 * theme::grid));
}

void ChoicesBar::showChoices() {
    if (const auto& timeline = m_state.review().timeline) {
        showStreams();
        m_profile->setCurrentIndex(m_profile->findData(static_cast<int>(timeline->profile)));
        const Choices& choices = m_state.annotations().choices;
        m_refresh->setRate(choices.refreshHz, tr("Auto (%1)").arg(hzText(timeline->automaticHz)));
        m_target->setRate(choices.targetFps, tr("No target FPS"));
    }
}

void ChoicesBar::showStreams() {
    m_stream->clear();
    const auto& capture = m_state.session().capture;
    for (const Stream& stream : capture ? std::span(capture->streams) : std::span<const Stream>()) {
        m_stream->addItem(streamText(stream));
        if (stream.name == m_state.review().timeline->stream->name) {
            m_stream->setCurrentIndex(m_stream->count() - 1);
        }
    }
    m_stream->setVisible(m_stream->count() > 1);
}

void ChoicesBar::chooseStream(int index) {
    const std::string& name = m_state.session().capture->streams.at(index).name;
    m_state.edit(tr("Choose the stream"), [&](Annotations& annotations) {
        annotations.choices.stream = index == 0 ? std::nullopt : std::optional(name);
    });
}

void ChoicesBar::chooseProfile(int index) {
    const auto profile = static_cast<Profile>(m_profile->itemData(index).toInt());
    // For a recording, any choice says that its frames are of interest.
    const auto& capture = m_state.session().capture;
    const bool isDefault = capture && profile == capture->defaultProfile;
    m_state.edit(tr("Choose the profile"), [&](Annotations& annotations) {
        annotations.choices.profile = isDefault ? std::nullopt : std::optional(profile);
    });
}

} // namespace framelens::ui
