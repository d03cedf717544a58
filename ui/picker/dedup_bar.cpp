#include "ui/picker/dedup_bar.h"

#include "framelens/core/text.h"
#include "ui/picker/small_controls.h"
#include "ui/state/workbench.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QSlider>

namespace framelens::ui {
namespace {

/// The other choices have their DedupMode as their id.
constexpr int allFrames = 100;

int idOf(DedupMode mode) {
    return static_cast<int>(mode);
}

} // namespace

DedupBar::DedupBar(Workbench& workbench)
    : m_view(workbench.view()),
      m_choices(new QButtonGroup(this)),
      m_thresholdText(caption()),
      m_threshold(new QSlider(Qt::Horizontal)),
      m_fullSize(toggleButton("fullSize", tr("Full size"),
                              tr("Compares the pictures without reducing them first. It is "
                                 "slower, and sees finer detail and more encoder noise."))) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // It shortens its words instead.
    m_threshold->setObjectName("threshold");
    m_threshold->setAccessibleName(tr("Similarity threshold"));
    m_threshold->setToolTip(plainTip(
        tr("The least similarity (SSIM) at which frames are folded. Higher keeps more frames.")));
    m_threshold->setRange(50, 100);
    m_threshold->setPageStep(5);
    m_threshold->setTracking(false);
    m_threshold->setFocusPolicy(Qt::TabFocus);
    m_threshold->setMaximumWidth(16 * theme::grid);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(theme::grid / 2);
    row->addWidget(addChoice(idOf(DedupMode::Changes), "modeChanges", tr("Changes"),
                             tr("Folds frames that are similar in every small part of the picture, "
                                "so even a touch dot is kept. Best for timing.")));
    row->addWidget(addChoice(idOf(DedupMode::Ssim), "modeSsim", tr("Similar (SSIM)"),
                             tr("Folds frames that are similar as a whole. It keeps the fewest, "
                                "and can hide a small change such as a touch dot.")));
    row->addWidget(addChoice(idOf(DedupMode::Md5), "modeMd5", tr("Identical (MD5)"),
                             tr("Folds only frames whose pixels are exactly the same.")));
    row->addWidget(addChoice(allFrames, "modeAll", tr("All frames"), tr("Folds nothing.")));
    row->addSpacing(theme::grid);
    row->addWidget(m_thresholdText);
    row->addWidget(m_threshold, 1);
    row->addSpacing(theme::grid);
    row->addWidget(m_fullSize);
    row->addStretch();

    connect(m_choices, &QButtonGroup::idClicked, this, &DedupBar::choose);
    connect(m_threshold, &QSlider::sliderMoved, this, &DedupBar::showThreshold);
    connect(m_threshold, &QSlider::valueChanged, this, &DedupBar::applyComparison);
    connect(m_fullSize, &QPushButton::clicked, this, &DedupBar::applyComparison);
    connect(&m_view, &Viewport::dedupChanged, this, &DedupBar::refresh);
    connect(&workbench.session(), &SessionState::sessionChanged, this, &DedupBar::refresh);
    refresh();
}

QPushButton* DedupBar::addChoice(int id, const QString& name, const QString& text,
                                 const QString& tip) {
    QPushButton* added = toggleButton(name, text, tip);
    m_choices->addButton(added, id);
    return added;
}

void DedupBar::resizeEvent(QResizeEvent*) {
    const auto label = [this](int id, const QString& text) {
        m_choices->button(id)->setText(text);
    };
    const bool isWide = width() >= 80 * theme::grid;
    label(idOf(DedupMode::Ssim), isWide ? tr("Similar (SSIM)") : tr("Similar"));
    label(idOf(DedupMode::Md5), isWide ? tr("Identical (MD5)") : tr("Identical"));
    label(allFrames, isWide ? tr("All frames") : tr("All"));
}

void DedupBar::choose(int id) {
    if (m_unfolded != (id == allFrames)) {
        m_unfolded = !m_unfolded;
        Q_EMIT unfoldedChanged(m_unfolded);
    }
    if (!m_unfolded) {
        DedupSettings settings = m_view.dedup();
        settings.mode = static_cast<DedupMode>(id);
        m_view.setDedup(settings);
    }
    refresh();
}

void DedupBar::applyComparison() {
    m_view.setDedup({.mode = m_view.dedup().mode,
                     .threshold = m_threshold->value() / 100.0,
                     .fullSize = m_fullSize->isChecked()});
}

void DedupBar::showThreshold(int percent) {
    m_thresholdText->setText(tr("Similarity %1").arg(toQt(numberText(percent / 100.0, 2))));
}

void DedupBar::refresh() {
    const DedupSettings& settings = m_view.dedup();
    const auto percent = static_cast<int>(std::lround(settings.threshold * 100));
    const QSignalBlocker quiet(m_threshold);
    m_choices->button(m_unfolded ? allFrames : idOf(settings.mode))->setChecked(true);
    m_threshold->setValue(percent);
    m_fullSize->setChecked(settings.fullSize);
    showThreshold(percent);

    const bool comparesLikeness = !m_unfolded && settings.mode != DedupMode::Md5;
    m_thresholdText->setVisible(comparesLikeness);
    m_threshold->setVisible(comparesLikeness);
    m_fullSize->setVisible(comparesLikeness);
}

} // namespace framelens::ui
