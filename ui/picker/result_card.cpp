#include "ui/picker/result_card.h"

#include "framelens/core/text.h"
#include "ui/picker/load/load_text.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/picker/scene_reason_prompt.h"
#include "ui/picker/small_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

ResultCard::ResultCard(Picker& picker)
    : m_picker(picker),
      m_title(caption()),
      m_value(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_unit(new Label({}, theme::TextSize::Body, Tone::Dim)),
      m_details(wrappedCaption("sceneDetails")),
      m_load(caption()),
      m_resolution(wrappedCaption("frameResolution")),
      m_status(wrappedCaption("sceneStatus")),
      m_advice(wrappedCaption("sceneAdvice")),
      m_accept(primaryButton({})),
      m_reason(new ReasonPrompt) {
    setAccessibleName(tr("Response time"));
    setToolTip(plainTip(
        tr("The end frame's timestamp minus the start frame's.\nWhat a frame shows happened at "
           "some moment since the frame before. The true time may thus be longer by the gap at "
           "the start, or shorter by the gap at the end; ± is the longer gap.")));
    m_value->setObjectName("responseTime");
    m_load->setObjectName("loadHeadline");
    m_unit->setObjectName("responseUnit");
    m_unit->setContentsMargins(0, 0, 0, 2); // Puts it on the value's baseline.
    m_accept->setObjectName("finishScene");
    m_accept->setProperty("compact", true);
    m_accept->setToolTip(tr("Confirms a proposal, and goes to what is next to review (Enter)"));

    auto* number = new QHBoxLayout;
    number->setSpacing(6);
    number->addWidget(m_value, 0, Qt::AlignBottom);
    number->addWidget(m_unit, 0, Qt::AlignBottom);
    number->addStretch();
    number->addWidget(m_accept);
    body()->addWidget(m_title);
    body()->addLayout(number);
    for (Label* line : {m_details, m_load, m_resolution, m_status, m_advice}) {
        body()->addWidget(line);
    }
    body()->addWidget(m_reason);

    connect(m_accept, &QPushButton::clicked, &picker.review, &RunReview::acceptAndMoveOn);
    connect(m_reason, &ReasonPrompt::answered, &picker.editor, &SceneEditor::exclude);
    connect(&picker.editor, &SceneEditor::changed, m_reason, &ReasonPrompt::dismiss);
    connect(&picker.review, &RunReview::changed, this, &ResultCard::refresh);
    connect(&picker.view(), &Viewport::frameChanged, this, &ResultCard::showAdvice);
    for (const auto signal : {&LoadState::changed, &LoadState::advanced}) {
        connect(&picker.load, signal, this, &ResultCard::showLoad);
    }
    refresh();
    showLoad();
}

void ResultCard::toggleExclusion() {
    if (m_picker.editor.selectedIs(SceneStatus::Excluded)) {
        m_picker.editor.includeSelected();
    } else {
        m_reason->ask();
    }
}

void ResultCard::refresh() {
    const SceneEditor& editor = m_picker.editor;
    const VideoIndex* index = m_picker.index();
    const Scene* scene = index ? editor.selected() : nullptr;
    const bool isMissing = !scene && !editor.missingName().empty();
    const bool hasTime = isTimed(scene);
    const ResolutionText resolution = hasTime ? resolutionText(*index, *scene) : ResolutionText();
    m_title->setText(dotted({tr("Response time"), scene       ? toQt(scene->name)
                                                  : isMissing ? toQt(editor.missingName())
                                                              : tr("new scene")}));
    m_value->setText(hasTime ? toQt(numberText(toMillis(scene->responseTime()))) : "–");
    m_value->setTone(scene && scene->status != SceneStatus::Excluded ? Tone::Normal : Tone::Dim);
    m_unit->setText(tr("ms %1").arg(resolution.margin).trimmed());
    showIfAny(*m_details, hasTime ? sceneDetails(*index, *scene) : QString());
    showIfAny(*m_resolution, resolution.gaps);

    Workbench& workbench = m_picker.workbench;
    const bool isAwaited = workbench.finder().isAwaited(workbench.session().session().id);
    const StatusText status = scene       ? statusText(*scene)
                              : isMissing ? missingText(isAwaited)
                                          : StatusText();
    const bool isProposal = editor.selectedIs(SceneStatus::Proposed);
    showIfAny(*m_status, status.text,
              isProposal && status.tone == Tone::Dim ? Tone::Good : status.tone);
    m_accept->setText(isProposal                   ? tr("Accept ↵")
                      : m_picker.review.isActive() ? tr("Next ↵")
                                                   : tr("Done ↵"));
    m_accept->setVisible(scene || m_picker.review.isActive());
    showAdvice();
}

void ResultCard::showLoad() {
    const LoadState& load = m_picker.load;
    showIfAny(*m_load, !load.span() || load.isShown() ? QString()
                       : load.shown()                 ? loadHeadline(load.shown()->load)
                                                      : whyNoLoad(load));
}

void ResultCard::showAdvice() {
    const QString& refusal = m_picker.editor.refusal();
    if (refusal.isEmpty()) {
        showIfAny(*m_advice, nextStep(), Tone::Accent);
    } else {
        showIfAny(*m_advice, refusal, Tone::Warning);
    }
}

QString ResultCard::nextStep() const {
    const SceneEditor& editor = m_picker.editor;
    if (editor.selectedIs(SceneStatus::Proposed)) {
        return editor.startsAnother() ? tr("Here, I begins a new scene.")
                                      : tr("I and O correct it; Esc for a new scene.");
    }
    if (editor.selectedIs(SceneStatus::Excluded)) {
        return tr("X takes it back into the figures.");
    }
    if (editor.selected()) {
        return tr("Saved. I and O move its ends.");
    }
    return editor.draft().frame(Mark::Start) ? tr("Press O where the content is complete.")
                                             : tr("Press I on the first sign of the touch.");
}

} // namespace framelens::ui
