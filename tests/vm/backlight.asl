/* Gives the graphics card in PCI slot 0x10 a backlight that the kernel's ACPI video driver drives.
 * Its levels run from 0 to 31, like those of a Touch Display 2. */
DefinitionBlock ("", "SSDT", 2, "MAKE24", "LIGHT", 1)
{
    External (\_SB.PCI0.S80, DeviceObj)
    Scope (\_SB.PCI0.S80)
    {
        Method (_DOS, 1) {}
        Method (_DOD) { Return (Package () { 0x80010400 }) }
        Device (LCD)
        {
            Name (_ADR, 0x400)
            Name (NOW, 32)
            Method (_BCM, 1) { NOW = Arg0 }
            Method (_BQC) { Return (NOW) }
            /* The levels on mains and on battery, then all of them. */
            Method (_BCL)
            {
                Return (Package () {
                    32, 32,
                    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
                    17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32 })
            }
        }
    }
}
