/** What is written for other people and programs: setups, spreadsheets and a student's answers. */
@NullMarked
package genearcade.files.export;

import org.jspecify.annotations.NullMarked;
