/* Brings the people of a list into one class, or into several. */
#pragma once

#include "jobs/worker.h"
#include "records/classes.h"

/* Each class must have another name, and at most CLASS_SIZE_MAX people. */
struct import {
    struct job job;
    int count;
    struct class_import classes[];
};

size_t import_size(int count);
/* The caller fills in the classes, and frees the job. Returns NULL without memory. */
struct import *job_import(int count);
