package brickphone.desktop.share;

import brickphone.host.LaunchOptions;
import brickphone.session.Input;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * What the share panel needs of the running phone. Any thread may use it.
 *
 * @param settings as they were when the panel opened
 * @param clipboard copies a file, and says whether that worked
 */
public record ShareContext(
    LaunchOptions launch,
    Settings settings,
    Consumer<Input> session,
    Consumer<Status> statusLine,
    BiConsumer<Path, Consumer<Boolean>> clipboard) {}
