#include "ui/record/live_page.h"

#include "framelens/core/text.h"
#include "ui/record/layer_card.h"
#include "ui/record/live_charts.h"
#include "ui/record/live_picture.h"
#include "ui/record/live_scene.h"
#include "ui/record/recording.h"
#include "ui/record/recording_header.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace framelens::ui {
namespace {

using Phase = app::LiveView::Phase;

constexpr int sideWidth = 44 * theme::grid;
constexpr std::size_t mostWarningsShown = 2;

struct PhaseText {
    QString state;
    Tone tone = Tone::Normal;
    QString advice; ///< What the recording is waiting for.
};

PhaseText textOf(Phase phase, bool hasPin) {
    switch (phase) {
    case Phase::Starting:
        return {QObject::tr("Starting")};
    case Phase::WaitingForApp:
        if (hasPin) {
            return {QObject::tr("Waiting for the layer"), Tone::Warning,
                    QObject::tr("The pinned layer is not drawing, so no frames are recorded. Pin "
                                "another, or unpin it.")};
        }
        return {QObject::tr("Waiting for the app"), Tone::Warning,
                QObject::tr("The app is not drawing. Unlock the phone and open the app; the "
                            "recording goes on by itself.")};
    case Phase::Recording:
        return {QObject::tr("Recording")};
    case Phase::Disconnected:
        return {QObject::tr("Unplugged, waiting"), Tone::Warning,
                QObject::tr("The phone does not answer. Plug it in again to go on, or stop here. "
                            "What was captured is kept, and the gap counts as lost, not as jank.")};
    case Phase::Finishing:
    case Phase::Finished:
        break;
    }
    return {QObject::tr("Finishing")};
}

} // namespace

LivePage::LivePage(Recording& recording, const app::RecordOptions& options)
    : m_recording(recording),
      m_options(options),
      m_header(new RecordingHeader(recording)),
      m_waiting(new Banner(Banner::Kind::Warning)),
      m_warnings(new Banner(Banner::Kind::Warning)),
      m_charts(new LiveCharts),
      m_picture(new LivePicture(options.pictures)),
      m_layers(new LayerCard),
      m_markerName(new QLineEdit),
      m_startMarker(button(tr("Start a marker (M)"))),
      m_endMarker(button(tr("End it (Shift+M)"))) {
    setObjectName("recordLive");
    setFocusPolicy(Qt::ClickFocus);
    m_waiting->setObjectName("recordWaiting");
    m_warnings->setObjectName("recordWarnings");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid);
    column->addWidget(m_header);
    column->addWidget(m_waiting);
    column->addWidget(m_warnings);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->setSpacing(12);
    auto* main = new QVBoxLayout;
    row->addLayout(main, 1);
    main->addWidget(m_charts, 1);
    main->addLayout(makeMarkerBar());
    auto* side = new QVBoxLayout;
    row->addLayout(side);
    side->addWidget(m_picture, 3);
    side->addWidget(m_layers, 2);
    m_picture->setFixedWidth(sideWidth);
    m_layers->setFixedWidth(sideWidth);

    connect(m_layers, &LayerCard::pinRequested, &recording, &Recording::pinLayer);
    connect(&recording, &Recording::changed, this, &LivePage::showScene);
    showScene();
}

QLayout* LivePage::makeMarkerBar() {
    m_markerName->setAccessibleName(tr("Name of the next marker"));
    m_markerName->setPlaceholderText(tr("Name of the next marker, if you like (N)"));
    m_endMarker->setEnabled(false);
    connect(m_markerName, &QLineEdit::returnPressed, this, &LivePage::startMarker);
    connect(m_startMarker, &QPushButton::clicked, this, &LivePage::startMarker);
    connect(m_endMarker, &QPushButton::clicked, this, &LivePage::endMarker);
    const auto bind = [this](const QKeySequence& key, auto action) {
        auto* shortcut = new QShortcut(key, this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    bind(Qt::Key_M, [this] { m_startMarker->click(); });
    bind(Qt::SHIFT | Qt::Key_M, [this] { m_endMarker->click(); });
    bind(Qt::Key_N, [this] { m_markerName->setFocus(); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(theme::grid);
    bar->addWidget(m_markerName, 1);
    bar->addWidget(m_startMarker);
    bar->addWidget(m_endMarker);
    return bar;
}

void LivePage::startMarker() {
    if (!m_startMarker->isEnabled()) {
        return;
    }
    ++m_markers;
    const QString name = m_markerName->text().trimmed();
    m_recording.mark(name.isEmpty() ? tr("Marker %1").arg(m_markers) : name);
    m_markerName->clear();
    m_endMarker->setEnabled(true);
    setFocus(); // The field would take the next M.
}

void LivePage::endMarker() {
    m_recording.mark({});
    setFocus();
    m_endMarker->setEnabled(false);
}

void LivePage::showScene() {
    static const LiveScene nothing;
    const LiveScene& scene = m_recording.scene() ? *m_recording.scene() : nothing;
    const app::LiveView& view = scene.view;
    const PhaseText phase = textOf(view.phase, m_layers->hasPin());
    const QString elapsed = toQt(clockText(view.elapsed));
    m_header->setState(phase.state, phase.tone,
                       m_options.length
                           ? tr("%1 of %2").arg(elapsed, toQt(clockText(*m_options.length)))
                           : elapsed);
    m_header->setSubject(dotted({toQt(m_options.target.package), toQt(m_options.target.serial),
                                 toQt(countText(view.frames, "frame"))}));
    m_waiting->setText(phase.advice);
    m_waiting->setVisible(!phase.advice.isEmpty());
    showWarnings(view.warnings);
    m_charts->setScene(m_recording.scene());
    m_picture->setScene(scene);
    m_layers->setLayers(view.layers, view.layer);
    m_startMarker->setEnabled(view.phase != Phase::Starting);
}

void LivePage::showWarnings(const std::vector<std::string>& warnings) {
    QStringList all;
    for (const std::string& warning : warnings) {
        all << toQt(warning);
    }
    const std::size_t earlier = warnings.size() - std::min(warnings.size(), mostWarningsShown);
    QString text = all.mid(static_cast<qsizetype>(earlier)).join('\n');
    if (earlier > 0) {
        text += ' ' + tr("(%1 before these: hover to read.)").arg(earlier);
    }
    m_warnings->setText(text);
    m_warnings->setToolTip(earlier > 0 ? plainTip(all.join('\n')) : QString());
    m_warnings->setAccessibleDescription(all.join('\n'));
    m_warnings->setVisible(!all.isEmpty());
}

} // namespace framelens::ui
