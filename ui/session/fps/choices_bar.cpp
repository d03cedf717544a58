#include "ui/session/fps/choices_bar.h"

#include "framelens/app/drops.h"
#include "framelens/core/text.h"
#include "ui/session/fps/entry_field.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QStylePainter>
#include <QWheelEvent>

#include <set>
#include <span>

namespace framelens::ui {
namespace {

constexpr double slowestHz = 1;
constexpr double fastestHz = 1000;

/// Shortens a text that is too long in its middle, where streams' names differ least, and lets no
/// stray turn of the wheel change the figures.
class Choice : public QComboBox {
public:
    Choice(const char* objectName, const QString& name, const QString& explanation) {
        setObjectName(objectName);
        setAccessibleName(name);
        setToolTip(plainTip(explanation));
        setFont(theme::font(theme::TextSize::Small));
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToContents);
        setMaxVisibleItems(16);
        setMaximumWidth(33 * theme::grid);
        view()->setTextElideMode(Qt::ElideMiddle);
    }

    QSize minimumSizeHint() const override {
        return sizeHint().boundedTo({20 * theme::grid, QWIDGETSIZE_MAX});
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 90 * theme::grid));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, this);
        option.currentText =
            fontMetrics().elidedText(currentText(), Qt::ElideMiddle, field.width());
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

void typeInstead(QComboBox& choice, EntryField& field) {
    field.setFixedSize(choice.size());
    choice.hide();
    field.begin({});
}

QString hzText(double hz) {
    return QObject::tr("%1 Hz").arg(std::round(hz * 100) / 100);
}

QString streamText(const Stream& stream) {
    return dotted({toQt(stream.name),
                   toQt(stream.isSampled() ? countText(stream.fpsReadings.times.size(), "reading")
                                           : countText(stream.ends.size(), "frame"))});
}

} // namespace

ChoicesBar::ChoicesBar(Workbench& workbench)
    : m_state(workbench.session()),
      m_status(workbench.status()),
      m_stream(new Choice("streamChoice", tr("Stream"),
                          tr("The process, layer or window whose frames are measured."))),
      m_profile(new Choice("profileChoice", tr("Profile"),
                           tr("In a game, a still screen is a freeze and counts against it. In an "
                              "app, a pause of over 250 ms is idle time and does not."))),
      m_refresh(new Choice("refreshChoice", tr("Refresh rate"),
                           tr("The display's refresh rate, which sets each frame's budget and so "
                              "what counts as a jank."))),
      m_target(new Choice("targetChoice", tr("Target FPS"),
                          tr("The frame rate that drops fall short of. Without a target it is the "
                             "session's usual rate."))),
      m_typedRefresh(typingFieldFor(m_refresh, tr("Rate in Hz"))),
      m_typedTarget(typingFieldFor(m_target, tr("FPS"))) {
    m_profile->addItem(tr("Game profile"), static_cast<int>(Profile::Game));
    m_profile->addItem(tr("App profile"), static_cast<int>(Profile::App));
    m_typedRefresh->setObjectName("typedRefresh");
    m_typedRefresh->setAccessibleName(tr("Refresh rate in Hz"));
    m_typedTarget->setObjectName("typedTarget");
    m_typedTarget->setAccessibleName(tr("Target in FPS"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::grid);
    row->addWidget(m_stream);
    row->addWidget(m_profile);
    row->addWidget(m_refresh);
    row->addWidget(m_typedRefresh);
    row->addWidget(m_target);
    row->addWidget(m_typedTarget);

    connect(m_stream, &QComboBox::activated, this, &ChoicesBar::chooseStream);
    connect(m_profile, &QComboBox::activated, this, &ChoicesBar::chooseProfile);
    connect(m_refresh, &QComboBox::activated, this, &ChoicesBar::chooseRefresh);
    connect(m_typedRefresh, &EntryField::committed, this, &ChoicesBar::takeTypedRefresh);
    connect(m_target, &QComboBox::activated, this, &ChoicesBar::chooseTarget);
    connect(m_typedTarget, &EntryField::committed, this, &ChoicesBar::takeTypedTarget);
    connect(&m_state, &SessionState::sessionChanged, this, &ChoicesBar::showChoices);
    connect(&m_state, &SessionState::reviewChanged, this, &ChoicesBar::showChoices);
    showChoices();
}

EntryField* ChoicesBar::typingFieldFor(QComboBox* choice, const QString& placeholder) {
    auto* field = new EntryField;
    field->setPlaceholderText(placeholder);
    field->setFont(choice->font());
    field->hide();
    connect(field, &EntryField::ended, this, [this, field, choice] {
        field->hide();
        choice->show();
        showChoices();
    });
    connect(&m_state, &SessionState::sessionChanged, field, &EntryField::cancel);
    return field;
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
        showRefreshRates();
        showTargets();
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

void ChoicesBar::showRefreshRates() {
    const std::optional<double> chosen = m_state.annotations().choices.refreshHz;
    std::set<double> rates{30, 60, 75, 90, 120, 144, 165, 240};
    rates.insert(chosen.value_or(60));
    m_refresh->clear();
    m_refresh->addItem(tr("Auto (%1)").arg(hzText(m_state.review().timeline->automaticHz)));
    for (const double hz : rates) {
        m_refresh->addItem(hzText(hz), hz);
        if (hz == chosen) {
            m_refresh->setCurrentIndex(m_refresh->count() - 1);
        }
    }
    m_refresh->addItem(tr("Other…"));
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

void ChoicesBar::chooseRefresh(int index) {
    if (index + 1 < m_refresh->count()) {
        setRefresh(index == 0 ? std::nullopt
                              : std::optional(m_refresh->itemData(index).toDouble()));
        return;
    }
    typeInstead(*m_refresh, *m_typedRefresh);
}

void ChoicesBar::takeTypedRefresh(const QString& text) {
    const std::optional<double> hz = typedNumber(text.toLower().remove("hz"));
    if (hz && *hz >= slowestHz && *hz <= fastestHz) {
        setRefresh(hz);
    } else if (!text.isEmpty()) {
        m_status.reportProblem(tr("\"%1\" is not a refresh rate. Type a number from %2 to %3.")
                                   .arg(text, hzText(slowestHz), hzText(fastestHz)));
    }
}

void ChoicesBar::setRefresh(std::optional<double> hz) {
    m_state.edit(tr("Choose the refresh rate"),
                 [&](Annotations& annotations) { annotations.choices.refreshHz = hz; });
}

void ChoicesBar::showTargets() {
    const std::optional<double> chosen = m_state.annotations().choices.targetFps;
    std::set<double> rates{30, 40, 45, 60, 90, 120, 144};
    rates.insert(chosen.value_or(60));
    m_target->clear();
    m_target->addItem(tr("No target FPS"));
    for (const double fps : rates) {
        m_target->addItem(tr("Target %1 FPS").arg(fps), fps);
        if (fps == chosen) {
            m_target->setCurrentIndex(m_target->count() - 1);
        }
    }
    m_target->addItem(tr("Other…"));
}

void ChoicesBar::chooseTarget(int index) {
    if (index + 1 < m_target->count()) {
        setTarget(index == 0 ? std::nullopt : std::optional(m_target->itemData(index).toDouble()));
    } else {
        typeInstead(*m_target, *m_typedTarget);
    }
}

void ChoicesBar::takeTypedTarget(const QString& text) {
    const std::optional<double> fps = typedNumber(text.toLower().remove("fps"));
    if (fps && *fps >= app::minTargetFps && *fps <= app::maxTargetFps) {
        setTarget(fps);
    } else if (!text.isEmpty()) {
        m_status.reportProblem(
            tr("\"%1\" is not a frame rate. Type a number from %2 to %3.")
                .arg(text, QString::number(app::minTargetFps), QString::number(app::maxTargetFps)));
    }
}

void ChoicesBar::setTarget(std::optional<double> fps) {
    m_state.edit(tr("Choose the target FPS"),
                 [&](Annotations& annotations) { annotations.choices.targetFps = fps; });
}

} // namespace framelens::ui
