/** The custom section that holds the module's first memory, deflated. */
export const DATA_SECTION = "qipan.data";
