// What the programs that a spec starts must not inherit.
// In a terminal jest sets this, and Node would print numbers in color.
delete process.env.FORCE_COLOR;
// Reading certificates doubles the time that Node takes to start, and no spec uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;
