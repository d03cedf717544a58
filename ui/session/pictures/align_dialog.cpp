#include "ui/session/pictures/align_dialog.h"

#include "framelens/app/video_sync.h"
#include "framelens/core/text.h"
#include "ui/state/picture_loader.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace framelens::ui {
namespace {

using theme::grid;

void moveVideo(SessionState& state, const QString& step, Nanos offset) {
    state.edit(step, [offset](Annotations& annotations) {
        annotations.videoOffset = offset;
        annotations.videoAlignment = VideoAlignment::ByEye;
    });
}

/// One frame of the video. The one before stays up, faded, until it has loaded.
class FramePreview : public QWidget {
public:
    explicit FramePreview(Workbench& workbench)
        : m_view(workbench.view()), m_loader(workbench, PictureLoader::Quality::Large) {
        setMinimumSize(60 * grid, 36 * grid);
        connect(&m_loader, &PictureLoader::loaded, this, [this] { showFrame(m_frame); });
    }

    void showFrame(FrameNumber frame) {
        m_frame = frame;
        m_loader.want({frame});
        const QImage picture = m_loader.picture(frame);
        m_isCurrent = !picture.isNull();
        if (m_isCurrent || !m_loader.failure(frame).isEmpty()) {
            m_picture = picture;
        }
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const int turns = m_view.quarterTurns();
        painter.setOpacity(m_isCurrent ? 1 : 0.7);
        paintPicture(painter,
                     m_picture.isNull() ? QRectF(rect())
                                        : fitted(turned(m_picture.size(), turns), rect()),
                     m_picture, turns, theme::cornerRadius);
        painter.setPen(theme::colors().text);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_loader.failure(m_frame));
    }

private:
    const Viewport& m_view;
    PictureLoader m_loader;
    FrameNumber m_frame = 0;
    QImage m_picture;
    bool m_isCurrent = false;
};

class AlignDialog : public QDialog {
public:
    AlignDialog(QWidget& parent, Workbench& workbench)
        : QDialog(&parent),
          m_state(workbench.session()),
          m_video(m_state.session().video),
          m_moment(m_state.view().cursor()),
          m_preview(new FramePreview(workbench)),
          m_slider(new QSlider(Qt::Horizontal)),
          m_result(caption()) {
        setObjectName("alignDialog");
        setWindowTitle(tr("Line up the video"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_slider->setObjectName("alignFrame");
        m_slider->setAccessibleName(tr("Video frame"));
        m_slider->setRange(0, m_video->index.frameCount() - 1);
        m_slider->setPageStep(30);
        m_slider->setValue(m_video->index.frameAt(m_moment - m_state.annotations().videoOffset));

        auto* rows = new QVBoxLayout(this);
        rows->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
        rows->setSpacing(grid);
        rows->addWidget(heading(
            tr("Which frame shows what happened at %1?").arg(toQt(clockText(m_moment, 3)))));
        rows->addWidget(caption(tr("Drag the slider, then step with Left and Right.")));
        rows->addWidget(m_preview, 1);
        rows->addWidget(m_slider);
        rows->addLayout(makeLastRow());
        resize(84 * grid, 72 * grid);

        connect(m_slider, &QSlider::valueChanged, this, [this] { showChoice(); });
        connect(&m_state, &SessionState::sessionChanged, this, &QDialog::reject);
        connect(&m_state, &SessionState::videoChanged, this, [this] { followVideo(); });
        connect(this, &QDialog::accepted, this,
                [this] { moveVideo(m_state, tr("Line up the video"), offset()); });
        m_slider->setFocus();
        showChoice();
    }

private:
    QLayout* makeLastRow() {
        QPushButton* cancel = button(tr("Cancel"));
        QPushButton* confirm = primaryButton(tr("Line up"));
        confirm->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(confirm, &QPushButton::clicked, this, &QDialog::accept);
        auto* row = new QHBoxLayout;
        row->addWidget(m_result, 1);
        row->addWidget(cancel);
        row->addWidget(confirm);
        return row;
    }

    Nanos chosenTime() const {
        return m_video->index.times.at(static_cast<std::size_t>(m_slider->value()));
    }

    Nanos offset() const { return m_moment - chosenTime(); }

    void followVideo() {
        const Nanos chosen = chosenTime();
        const QSignalBlocker quiet(m_slider);
        m_video = m_state.session().video;
        m_slider->setMaximum(m_video->index.frameCount() - 1);
        m_slider->setValue(m_video->index.frameAt(chosen));
        showChoice();
    }

    void showChoice() {
        m_preview->showFrame(m_slider->value());
        m_result->setText(tr("Frame %1, at %2. The video would start at %3 s.")
                              .arg(m_slider->value())
                              .arg(toQt(clockText(chosenTime(), 3)))
                              .arg(toSeconds(offset()), 0, 'f', 3));
    }

    SessionState& m_state;
    std::shared_ptr<const Video> m_video;
    Nanos m_moment;
    FramePreview* m_preview;
    QSlider* m_slider;
    Label* m_result;
};

} // namespace

void askToAlignVideo(QWidget& parent, Workbench& workbench) {
    (new AlignDialog(parent, workbench))->open();
}

void nudgeVideo(SessionState& state, int frames) {
    moveVideo(state, QObject::tr("Move the video"),
              state.annotations().videoOffset +
                  frames * app::usualFrameStep(state.session().video->index));
}

} // namespace framelens::ui
