#include "ui/session/fps/choices_bar.h"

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
      m_typedRefresh(new EntryField) {
    m_profile->addItem(tr("Game profile"), static_cast<int>(Profile::Game));
    m_profile->addItem(tr("App profile"), static_cast<int>(Profile::App));
    m_typedRefresh->setObjectName("typedRefresh");
    m_typedRefresh->setAccessibleName(tr("Refresh rate in Hz"));
    m_typedRefresh->setPlaceholderText(tr("Rate in Hz"));
    m_typedRefresh->setFont(m_refresh->font());
    m_typedRefresh->hide();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::grid);
    row->addWidget(m_stream);
    row->addWidget(m_profile);
    row->addWidget(m_refresh);
    row->addWidget(m_typedRefresh);

    connect(m_stream, &QComboBox::activated, this, &ChoicesBar::chooseStream);
    connect(m_profile, &QComboBox::activated, this, &ChoicesBar::chooseProfile);
    connect(m_refresh, &QComboBox::activated, this, &ChoicesBar::chooseRefresh);
    connect(m_typedRefresh, &EntryField::committed, this, &ChoicesBar::takeTypedRefresh);
    connect(m_typedRefresh, &EntryField::ended, this, [this] {
        m_typedRefresh->hide();
        m_refresh->show();
        showChoices();
    });
    connect(&m_state, &SessionState::sessionChanged, m_typedRefresh, &EntryField::cancel);
    connect(&m_state, &SessionState::sessionChanged, this, &ChoicesBar::showChoices);
    connect(&m_state, &SessionState::reviewChanged, this, &ChoicesBar::showChoices);
    showChoices();
}

void ChoicesBar::showChoices() {
    if (const auto& timeline = m_state.review().timeline) {
        showStreams();
        m_profile->setCurrentIndex(m_profile->findData(static_cast<int>(timeline->profile)));
        showRefreshRates();
    }
}

void ChoicesBar::showStreams() {
    m_stream->clear();
    for (const Stream& stream : m_state.session().capture->streams) {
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
    const bool isDefault = profile == m_state.session().capture->defaultProfile;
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
    m_typedRefresh->setFixedSize(m_refresh->size());
    m_refresh->hide();
    m_typedRefresh->begin({});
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

} // namespace framelens::ui
