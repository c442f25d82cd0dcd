package brickphone.desktop.share;

import brickphone.capture.CaptureRequest;
import brickphone.capture.Format;
import brickphone.capture.PicturePainter;
import brickphone.capture.style.Caption;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.Clip;
import brickphone.controls.Command;
import brickphone.desktop.jobs.LatestJob;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.io.Workers;
import brickphone.session.ClipSource;
import brickphone.session.Clips;
import brickphone.session.Input;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.text.BadInputException;
import java.awt.BorderLayout;
import java.awt.Dialog;
import java.awt.FlowLayout;
import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/**
 * The window in which a clip is trimmed, framed and saved. It turns its choices into a {@link
 * CaptureRequest}, as {@code export} does its options. For the event thread.
 */
public final class SharePanel {
  private static final String TITLE = "Share a clip";
  private static final long TEN_MEGABYTES = 10_000_000;

  /** The largest video that the common sites all take, either way up. */
  private static final int VIDEO_LONG_SIDE = 1900;

  private static final int VIDEO_SHORT_SIDE = 1080;

  private record Loaded(String subject, Clip clip, SceneIndex scenes) {}

  private record Look(CaptureStyle style, PicturePainter painter) {}

  private final ShareContext context;
  private final JDialog dialog;
  private final Timeline timeline = new Timeline(this::handleMoved);
  private final Preview preview = new Preview(timeline::playhead);
  private final CaptionField caption = new CaptionField(this::restyle);
  private final ChoiceForm form;
  private final SaveBar saveBar;
  private final ExecutorService loader = Workers.queue("share preview");
  private final LatestJob loading;
  private final LatestJob styling;
  private @Nullable Loaded loaded;

  /** Null while it is being worked out. */
  private @Nullable CaptureStyle style;

  /** Shows the panel on the first source, unless it is open already. */
  public static void open(Frame owner, ShareContext context, List<ClipSource> sources) {
    if (Stream.of(owner.getOwnedWindows()).noneMatch(w -> w instanceof JDialog && w.isVisible())) {
      ShareTheme.install();
      new SharePanel(owner, context, sources).dialog.setVisible(true);
    }
  }

  private SharePanel(Frame owner, ShareContext context, List<ClipSource> sources) {
    this.context = context;
    dialog = new JDialog(owner, TITLE, Dialog.ModalityType.DOCUMENT_MODAL);
    saveBar = new SaveBar(context, this::close);
    loading = new LatestJob(part -> {}, saveBar::failed);
    styling = new LatestJob(part -> {}, saveBar::failed);
    form = new ChoiceForm(context, sources, this::load, this::restyle);
    dialog.setContentPane(arrange());
    load(sources.get(0));
    restyle();
    bindKeys();
    saveBar.letDragFrom(preview);
    dialog.setResizable(false);
    dialog.pack();
    dialog.setLocationRelativeTo(owner);
    timeline.start.requestFocusInWindow();
  }

  private JPanel arrange() {
    JPanel clip = new JPanel(new BorderLayout(0, 12));
    clip.add(preview, BorderLayout.CENTER);
    JPanel under = new JPanel(new BorderLayout(10, 10));
    under.add(timeline, BorderLayout.CENTER);
    under.add(pauseButton(), BorderLayout.EAST);
    under.add(caption, BorderLayout.SOUTH);
    clip.add(under, BorderLayout.SOUTH);
    JPanel choices = new JPanel(new BorderLayout());
    choices.add(form, BorderLayout.NORTH);
    JPanel all = new JPanel(new BorderLayout(20, 14));
    all.setBorder(BorderFactory.createEmptyBorder(16, 16, 10, 16));
    all.add(clip, BorderLayout.CENTER);
    all.add(choices, BorderLayout.EAST);
    all.add(saveBar, BorderLayout.SOUTH);
    return all;
  }

  private JPanel pauseButton() {
    JButton pause = new JButton("Pause");
    pause.setMnemonic('A');
    pause.setPreferredSize(pause.getPreferredSize()); // Or it would change with its word.
    pause.addActionListener(event -> pause.setText(preview.togglePause() ? "Play" : "Pause"));
    JPanel holder = new JPanel(new FlowLayout(FlowLayout.CENTER, 0, 4));
    holder.add(pause);
    return holder;
  }

  private void bindKeys() {
    int command = dialog.getToolkit().getMenuShortcutKeyMaskEx();
    dialog.getRootPane().setDefaultButton(saveBar.save);
    bind(KeyEvent.VK_S, command, saveBar.save::doClick);
    bind(KeyEvent.VK_C, command, saveBar.copy::doClick);
    bind(KeyEvent.VK_ESCAPE, 0, this::close);
    bind(KeyEvent.VK_W, command, this::close);
    bind(KeyEvent.VK_Q, command, this::quit);
    dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    dialog.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });
  }

  private void bind(int key, int modifiers, Runnable action) {
    dialog
        .getRootPane()
        .registerKeyboardAction(
            event -> action.run(),
            KeyStroke.getKeyStroke(key, modifiers),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  private void load(ClipSource source) {
    loaded = null;
    saveBar.outdate();
    loading.start(
        loader,
        progress -> {
          Clip clip = source.clip().get();
          return new Loaded(source.subject(), clip, new SceneIndex(clip.footage()));
        },
        next -> {
          loaded = next;
          timeline.show(next.clip());
          if (next.clip().footage().length() == 0) {
            form.chooseStill();
          }
          refresh();
        });
  }

  private void restyle() {
    style = null;
    saveBar.outdate();
    Settings settings = form.settings();
    boolean video = form.format() == Format.MP4;
    int videoScale = form.videoScale();
    Caption words = caption.lastGood();
    double density = preview.density();
    styling.start(
        loader,
        progress -> {
          CaptureStyle chosen =
              context.launch().captureSettings(this::report).style(settings).withCaption(words);
          CaptureStyle next = video ? forVideo(chosen, videoScale) : chosen;
          return new Look(next, PicturePainter.of(Preview.fit(next, density)));
        },
        look -> {
          style = look.style();
          preview.paintWith(look.painter());
          refresh();
        });
  }

  /** A video can't be transparent, so there the phone lies on the window's own colour. */
  static CaptureStyle forVideo(CaptureStyle chosen, int scale) {
    CaptureStyle opaque =
        chosen.framing().isTransparent()
            ? chosen.withFraming(chosen.framing().withBackground(WindowLayout.BACKGROUND.getRGB()))
            : chosen;
    if (scale != ChoiceForm.VIDEO_SIZE) {
      return opaque.withSlimMarginAt(scale);
    }
    CaptureStyle wide = opaque.largestWithin(VIDEO_LONG_SIDE, VIDEO_SHORT_SIDE);
    CaptureStyle tall = opaque.largestWithin(VIDEO_SHORT_SIDE, VIDEO_LONG_SIDE);
    return wide.scale() > tall.scale() ? wide : tall;
  }

  private void handleMoved(long nanos) {
    refresh();
    preview.peek(nanos);
  }

  /** Brings the preview and the draft up to date with the choices. */
  private void refresh() {
    saveBar.outdate();
    if (loaded == null || style == null) {
      return;
    }
    long end = timeline.end.nanos;
    Clip clip = loaded.clip().between(timeline.start.nanos, end).atSpeed(form.speed()).held(0);
    form.offerResult(Clips.reachesResult(clip));
    clip = form.endsOnResult() ? Clips.endingOnResult(clip) : clip.endingOn(null);
    preview.play(loaded.scenes(), form.format() == Format.PNG ? clip.last(0) : clip);
    try {
      caption.check();
      CaptureRequest request = CaptureRequest.of(form.format(), clip, style);
      saveBar.prepare(loaded.subject(), form.fits() ? request.within(TEN_MEGABYTES) : request);
    } catch (BadInputException error) {
      saveBar.failed(error.getMessage());
    }
  }

  private void report(String problem) {
    context.statusLine().accept(Status.problem(problem));
  }

  private void quit() {
    close();
    if (!dialog.isVisible()) {
      context.session().accept(new Input.Run(Command.QUIT));
    }
  }

  /** While a file is being saved this only cancels that, so that the user sees it is not made. */
  private void close() {
    if (saveBar.isSaving()) {
      saveBar.cancel();
      return;
    }
    loading.cancel();
    styling.cancel();
    loader.shutdown();
    preview.stop();
    saveBar.close();
    dialog.dispose();
    context.session().accept(new Input.DialogClosed());
  }
}
