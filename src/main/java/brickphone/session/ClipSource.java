package brickphone.session;

import brickphone.clip.Clip;
import java.util.function.Supplier;

/**
 * Something that a capture can be made of.
 *
 * @param subject an app's id or "phone", for the file's name
 * @param title what a list of such things calls it
 * @param clip plays the game again, which takes a while. Any thread may ask for it
 */
public record ClipSource(String subject, String title, Supplier<Clip> clip) {}
