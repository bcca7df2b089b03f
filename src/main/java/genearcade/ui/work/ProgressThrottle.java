package genearcade.ui.work;

/** Says when long work is worth reporting on: not while it may still be over at once, and then ten times a second. For one thread. */
public final class ProgressThrottle {
    private static final long QUIET_NANOS = 150_000_000;
    private static final long BETWEEN_NANOS = 100_000_000;

    private long next = System.nanoTime() + QUIET_NANOS;

    public void ifDue(Runnable report) {
        if (System.nanoTime() - next >= 0) {
            report.run();
            next = System.nanoTime() + BETWEEN_NANOS;
        }
    }
}
