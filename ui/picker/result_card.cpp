#include "ui/picker/result_card.h"

#include "framelens/core/text.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

ResultCard::ResultCard(Picker& picker)
    : m_picker(picker),
      m_title(caption()),
      m_value(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_unit(new Label({}, theme::TextSize::Body, Tone::Dim)),
      m_resolution(caption()),
      m_advice(caption()),
      m_done(primaryButton(tr("Done ↵"))) {
    setAccessibleName(tr("Response time"));
    setToolTip(plainTip(
        tr("The end frame's timestamp minus the start frame's.\nWhat a frame shows happened at "
           "some moment since the frame before. The true time may thus be longer by the gap at "
           "the start, or shorter by the gap at the end.")));
    m_value->setObjectName("responseTime");
    m_unit->setObjectName("responseUnit");
    m_unit->setContentsMargins(0, 0, 0, 2); // Puts it on the value's baseline.
    m_resolution->setObjectName("frameResolution");
    m_resolution->setWordWrap(true);
    m_advice->setObjectName("sceneAdvice");
    m_advice->setWordWrap(true);
    m_done->setObjectName("finishScene");
    m_done->setToolTip(tr("Finishes this scene, so that the next marks make a new one (Enter)"));

    auto* number = new QHBoxLayout;
    number->setSpacing(6);
    number->addWidget(m_value, 0, Qt::AlignBottom);
    number->addWidget(m_unit, 0, Qt::AlignBottom);
    number->addStretch();
    number->addWidget(m_done);
    body()->addWidget(m_title);
    body()->addLayout(number);
    body()->addWidget(m_resolution);
    body()->addWidget(m_advice);

    connect(m_done, &QPushButton::clicked, &picker.editor, &SceneEditor::startNew);
    connect(&picker.editor, &SceneEditor::changed, this, &ResultCard::refresh);
    refresh();
}

void ResultCard::refresh() {
    const SceneEditor& editor = m_picker.editor;
    const Scene* scene = m_picker.index() ? editor.selected() : nullptr;
    const ResolutionText resolution =
        scene ? resolutionText(*m_picker.index(), *scene) : ResolutionText();
    m_title->setText(dotted({tr("Response time"), scene ? toQt(scene->name) : tr("new scene")}));
    m_value->setText(scene ? toQt(numberText(toMillis(scene->responseTime()))) : "–");
    m_value->setTone(scene ? Tone::Normal : Tone::Dim);
    m_unit->setText(tr("ms %1").arg(resolution.margin).trimmed());
    m_resolution->setText(resolution.gaps);
    m_resolution->setVisible(!resolution.gaps.isEmpty());
    m_advice->setText(editor.refusal().isEmpty() ? nextStep() : editor.refusal());
    m_advice->setTone(editor.refusal().isEmpty() ? Tone::Accent : Tone::Warning);
    m_done->setVisible(scene != nullptr);
}

QString ResultCard::nextStep() const {
    const SceneDraft& draft = m_picker.editor.draft();
    if (draft.isComplete()) {
        return tr("Saved. I and O now move this scene's ends.");
    }
    return draft.frame(Mark::Start) ? tr("Step to where the content is fully shown, and press O.")
                                    : tr("Step to the first sign of the touch, and press I.");
}

} // namespace framelens::ui
